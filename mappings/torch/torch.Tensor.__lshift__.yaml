api: torch.Tensor.__lshift__
description:
  zh: '`x << y`：按位左移。'
  en: '`x << y`: a shift of the bits to the left.'
signature: (other)
paddle:
  api: paddle.Tensor.__lshift__
  signature: (other)
params:
  - torch: other
    paddle: other
    note:
      zh: 移动的位数：整数 Tensor 或 Python 整数。
      en: 'How many bits to shift by: an integer tensor or a Python integer.'
examples:
  - setup: |-
      x = torch.tensor([5, 12, 7])
      y = torch.tensor([3, 1, 2])
    torch: result = x << y, x << 2
    paddle: result = x << y, x << 2
caveats:
  - shared: operator_bits_mixed
    example:
      setup: |-
        x = torch.tensor([5, 12, 7])
        y = torch.tensor([3, 1, 2], dtype=torch.int32)
      torch: result = x << y
      paddle: result = x << y
probe:
  inputs:
    self: torch.tensor([5, 12, 7])
