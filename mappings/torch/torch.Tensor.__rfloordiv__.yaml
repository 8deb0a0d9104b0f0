api: torch.Tensor.__rfloordiv__
description:
  zh: '`2 // x`：数值在左侧，逐元素相除并向下取整。'
  en: '`2 // x`: divides element-wise and rounds down, with a number on the left.'
signature: (other)
paddle:
  api: paddle.Tensor.__rfloordiv__
  signature: (other)
params:
  - torch: other
    paddle: other
    note:
      zh: 左操作数，通常是 Python 数值。
      en: The left operand, usually a Python number.
examples:
  - setup: |-
      x = torch.tensor([1.5, -2.0, 3.0])
      n = torch.tensor([2, 1, 3])
    torch: result = 2 // x, 2.5 // x, 7 // n
    paddle: result = 2 // x, 2.5 // x, 7 // n
caveats:
  - shared: floor_division_of_0d
    example:
      setup: x = torch.tensor(5)
      torch: result = 12 // x
      paddle: result = 12 // x
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([-2])
      torch: result = np.float32(2.5) // n
      paddle: result = np.float32(2.5) // n
