api: torch.gcd_
description:
  zh: 逐元素求两个整数的最大公约数；结果写回原 Tensor。
  en: The element-wise greatest common divisor of two integers; the result is written in place.
signature: (input, other)
paddle:
  api: paddle.gcd_
  signature: (x, y, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 求最大公约数的第一组整数。
      en: The first integer of each pair.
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
      torch: torch.gcd_(x, y)
      paddle: paddle.gcd_(x, y)
  - shared: in_place_widens
    example:
      setup: |-
        x = torch.tensor([12, 10, 7], dtype=torch.int32)
        y = torch.tensor([2, 3, 1])
      torch: torch.gcd_(x, y)
      paddle: paddle.gcd_(x, y)
