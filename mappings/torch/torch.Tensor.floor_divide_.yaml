api: torch.Tensor.floor_divide_
description:
  zh: 逐元素相除，并把商向负无穷取整；结果写回原 Tensor。
  en: Divides element-wise and rounds the quotient towards minus infinity; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.floor_divide_
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    differs: type
    note:
      zh: 除数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The divisor. A tensor or a Python number in PyTorch; only a tensor in Paddle.
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.floor_divide_(2)
    paddle: result = x.floor_divide_(paddle.to_tensor(2, dtype=x.dtype))
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = x.floor_divide_(y)
    paddle: result = x.floor_divide_(y.astype(x.dtype))
  - title:
      zh: 商为负数时向下取整
      en: A negative quotient is rounded down
    setup: |-
      x = torch.tensor([-7, 2, 5])
      y = torch.tensor([2, -3, 5])
    torch: result = x.floor_divide_(y)
    paddle: result = x.floor_divide_(y)
caveats:
  - note:
      zh: 传入 Python 数值时 Paddle 会报错，先把它转成与 `x` 类型相同的 Tensor。
      en: Paddle raises on a Python number. Make it a tensor of the dtype of `x` first.
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.floor_divide_(2)
      paddle: x.floor_divide_(2)
  - note:
      zh: 浮点 Tensor 与整数或布尔 Tensor 混用时，PyTorch 自动提升类型，Paddle 则报错，要先用 `astype` 统一类型。
      en: PyTorch promotes an integer or boolean tensor that meets a floating-point one, but Paddle raises; cast with `astype` first.
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.floor_divide_(y)
      paddle: x.floor_divide_(y)
  - note:
      zh: '`other` 的精度更高时，PyTorch 保持原 Tensor 的数据类型，Paddle 却把它一并提升（如 float32 变成 float64）且不报错；要先转换 `other`。'
      en: When `other` has the higher precision, PyTorch keeps the dtype of the tensor it writes to, but Paddle silently widens it, say from float32 to float64, so cast `other` first.
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0], dtype=torch.float64)
      torch: x.floor_divide_(y)
      paddle: x.floor_divide_(y)
