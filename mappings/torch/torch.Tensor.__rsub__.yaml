api: torch.Tensor.__rsub__
description:
  zh: '`2 - x`：数值在左侧，逐元素相减。'
  en: '`2 - x`: subtracts element-wise, with a number on the left.'
signature: (other)
paddle:
  api: paddle.Tensor.__rsub__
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
    torch: result = 2 - x, 2.5 - x, 7 - n
    paddle: result = 2 - x, 2.5 - x, 7 - n
caveats:
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([4])
      torch: result = np.float32(2.5) - n
      paddle: result = np.float32(2.5) - n
