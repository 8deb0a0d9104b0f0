api: torch.Tensor.gcd_
description:
  zh: 逐元素求两个整数的最大公约数；结果写回原 Tensor。
  en: The element-wise greatest common divisor of two integers; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.gcd_
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 求最大公约数的第二组整数。
      en: The second integer of each pair.
caveats:
  - shared: in_place_narrower_operand
    example:
      setup: |-
        x = torch.tensor([12, 10, 7])
        y = torch.tensor([2, 3, 1], dtype=torch.int32)
      torch: x.gcd_(y)
      paddle: x.gcd_(y)
  - shared: in_place_widens
    example:
      setup: |-
        x = torch.tensor([12, 10, 7], dtype=torch.int32)
        y = torch.tensor([2, 3, 1])
      torch: x.gcd_(y)
      paddle: x.gcd_(y)
