api: torch.gt
description:
  zh: 逐元素判断 `input` 是否大于 `other`。
  en: Tests element-wise whether `input` is greater than `other`.
signature: (input, other, *, out=None)
paddle:
  api: paddle.gt
  signature: (x, y, name=None, *, out=None)
recipe: input > other if out is None else paddle.assign(input > other, out)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: '`>` 左边的值。'
      en: The left side of `>`.
  - torch: other
    paddle: y
    keyword_alias: true
    differs: type
    note:
      zh: '`>` 右边的值。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。'
      en: The right side of `>`. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - torch: out
    paddle: out
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    note:
      zh: 与数值比较时改用运算符；`other` 是 Tensor 时照常调用。
      en: Compare with a number through the operator; with a tensor as `other`, the call stays.
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = torch.gt(x, 2)
    paddle: result = x > 2
caveats:
  - shared: number_in_gt
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: torch.gt(x, 2)
      paddle: paddle.gt(x, 2)
  - shared: operator_mixed_dtypes
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: torch.gt(x, y)
      paddle: paddle.gt(x, y)
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([-2, 1, -3])
      torch: result = torch.gt(n, np.float32(-2.5))
      paddle: result = n > np.float32(-2.5)
