api: torch.Tensor.__ror__
description:
  zh: '`6 | x`：按位或，Python 整数在左侧。'
  en: '`6 | x`: bitwise OR, with a Python integer on the left.'
signature: (other)
paddle:
  api: paddle.Tensor.__ror__
  signature: (other)
params:
  - torch: other
    paddle: other
    note:
      zh: 左操作数，通常是 Python 数值。
      en: The left operand, usually a Python number.
examples:
  - setup: x = torch.tensor([3, 1, 2])
    torch: result = 6 | x
    paddle: result = 6 | x
caveats:
  - shared: mask_with_integer
    example:
      setup: x = torch.tensor([True, False])
      torch: result = 2 | x
      paddle: result = 2 | x
probe:
  inputs:
    self: torch.tensor([5, 12, 7])
