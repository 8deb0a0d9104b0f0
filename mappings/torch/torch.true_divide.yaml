api: torch.true_divide
description:
  zh: 逐元素计算 `input / other`，商不取整。
  en: Computes `input / other` element-wise, without rounding the quotient.
signature: (input, other, *, out=None)
paddle:
  api: paddle.true_divide
  signature: (input, other, *, out=None)
  url: search
params:
  - torch: input
    paddle: input
    note:
      zh: 被除数。
      en: The dividend.
  - torch: other
    paddle: other
    differs: type
    note:
      zh: 除数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The divisor. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - torch: out
    paddle: out
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = torch.true_divide(x, 2)
    paddle: result = x / 2
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = torch.true_divide(x, y)
    paddle: result = paddle.true_divide(x, y.astype(x.dtype))
caveats:
  - note:
      zh: 传入 Python 数值时 Paddle 会报错，改用运算符，写成 `x / 2`。
      en: 'Paddle raises on a Python number. Use the operator: `x / 2`.'
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: torch.true_divide(x, 2)
      paddle: paddle.true_divide(x, 2)
  - note:
      zh: 浮点 Tensor 与整数或布尔 Tensor 混用时，PyTorch 自动提升类型，Paddle 则报错，要先用 `astype` 统一类型。
      en: PyTorch promotes an integer or boolean tensor that meets a floating-point one, but Paddle raises; cast with `astype` first.
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: torch.true_divide(x, y)
      paddle: paddle.true_divide(x, y)
