api: torch.Tensor.__or__
description:
  zh: '`x | y`：按位或。'
  en: '`x | y`: bitwise OR.'
signature: (other)
paddle:
  api: paddle.Tensor.__or__
  signature: (other)
params:
  - torch: other
    paddle: other
    note:
      zh: 右操作数：整数或布尔值的 Tensor，或 Python 整数。
      en: 'The right operand: a tensor of integers or booleans, or a Python integer.'
examples:
  - setup: |-
      x = torch.tensor([5, 12, 7])
      y = torch.tensor([3, 1, 2])
    torch: result = x | y, (x > 6) | (y > 1)
    paddle: result = x | y, (x > 6) | (y > 1)
caveats:
  - shared: operator_bits_mixed
    example:
      setup: |-
        x = torch.tensor([5, 12, 7])
        y = torch.tensor([3, 1, 2], dtype=torch.int32)
      torch: result = x | y
      paddle: result = x | y
  - shared: operator_bits_number
    example:
      setup: x = torch.tensor([5, 12, 7])
      torch: result = x | 6
      paddle: result = x | 6
  - shared: operator_bits_mask
    example:
      setup: |-
        x = torch.tensor([5, 12, 7])
        mask = torch.tensor([True, False, True])
      torch: result = x | mask
      paddle: result = x | mask
probe:
  inputs:
    self: torch.tensor([5, 12, 7])
