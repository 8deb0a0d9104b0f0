api: torch.Tensor.remainder_
description:
  zh: 逐元素取余，余数与除数同号，同 Python 的 `%`；结果写回原 Tensor。
  en: Element-wise remainder with the sign of the divisor, like Python's `%`; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.remainder_
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    differs: type
    note:
      zh: 除数，决定余数的符号。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The divisor, whose sign the remainder takes. A tensor or a Python number in PyTorch; only a tensor in Paddle.
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.remainder_(2)
    paddle: result = x.remainder_(paddle.to_tensor(2, dtype=x.dtype))
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = x.remainder_(y)
    paddle: result = x.remainder_(y.astype(x.dtype))
caveats:
  - note:
      zh: 传入 Python 数值时 Paddle 会报错，先把它转成与 `x` 类型相同的 Tensor。
      en: Paddle raises on a Python number. Make it a tensor of the dtype of `x` first.
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.remainder_(2)
      paddle: x.remainder_(2)
  - note:
      zh: 浮点 Tensor 与整数或布尔 Tensor 混用时，PyTorch 自动提升类型，Paddle 则报错，要先用 `astype` 统一类型。
      en: PyTorch promotes an integer or boolean tensor that meets a floating-point one, but Paddle raises; cast with `astype` first.
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.remainder_(y)
      paddle: x.remainder_(y)
  - note:
      zh: '`other` 的精度更高时，PyTorch 保持原 Tensor 的数据类型，Paddle 却把它一并提升（如 float32 变成 float64）且不报错；要先转换 `other`。'
      en: When `other` has the higher precision, PyTorch keeps the dtype of the tensor it writes to, but Paddle silently widens it, say from float32 to float64, so cast `other` first.
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0], dtype=torch.float64)
      torch: x.remainder_(y)
      paddle: x.remainder_(y)
