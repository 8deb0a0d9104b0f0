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
    convert: other if paddle.is_tensor(other) else paddle.to_tensor(other, dtype=input.dtype)
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.floor_divide_(2)
    paddle: result = x.floor_divide_(paddle.to_tensor(2, dtype=x.dtype))
  - title:
      zh: 商为负数时向下取整
      en: A negative quotient is rounded down
    setup: |-
      x = torch.tensor([-7, 2, 5])
      y = torch.tensor([2, -3, 5])
    torch: result = x.floor_divide_(y)
    paddle: result = x.floor_divide_(y)
caveats:
  - shared: number_operand_in_place
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.floor_divide_(2)
      paddle: x.floor_divide_(2)
  - shared: in_place_narrower_operand
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.floor_divide_(y)
      paddle: x.floor_divide_(y)
  - shared: in_place_widens
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0], dtype=torch.float64)
      torch: x.floor_divide_(y)
      paddle: x.floor_divide_(y)
