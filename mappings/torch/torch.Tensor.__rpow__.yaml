api: torch.Tensor.__rpow__
description:
  zh: '`2 ** x`：数值在左侧，逐元素求幂。'
  en: '`2 ** x`: raises to a power element-wise, with a number on the left.'
signature: (other)
paddle:
  api: paddle.Tensor.__rpow__
  signature: (other)
params:
  - torch: other
    paddle: other
    note:
      zh: 左操作数，通常是 Python 数值。
      en: The left operand, usually a Python number.
examples:
  - setup: |-
      x = torch.tensor([1.5, 2.0, 3.0])
      n = torch.tensor([2, 1, 3])
    torch: result = 2 ** x, 2.5 ** x, 7 ** n
    paddle: result = 2 ** x, 2.5 ** x, 7 ** n
caveats:
  - shared: integer_power_overflow
    if: not input.is_floating_point() and not isinstance(other, float)
    example:
      setup: x = torch.tensor([39])
      torch: result = 3 ** x
      paddle: result = 3 ** x
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([4])
      torch: result = np.float32(2.5) ** n
      paddle: result = np.float32(2.5) ** n
