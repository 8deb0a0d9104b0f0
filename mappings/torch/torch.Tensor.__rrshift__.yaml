api: torch.Tensor.__rrshift__
description:
  zh: '`6 >> x`：按位右移，Python 整数在左侧。'
  en: '`6 >> x`: a shift of the bits to the right, with a Python integer on the left.'
signature: (other)
paddle:
  api: paddle.Tensor.__rrshift__
  signature: (other)
params:
  - torch: other
    paddle: other
    note:
      zh: 左操作数，通常是 Python 数值。
      en: The left operand, usually a Python number.
examples:
  - setup: x = torch.tensor([3, 1, 2])
    torch: result = 6 >> x
    paddle: result = 6 >> x
probe:
  inputs:
    self: torch.tensor([5, 12, 7])
