api: torch.Tensor.gcd
description:
  zh: 逐元素求两个整数的最大公约数。
  en: The element-wise greatest common divisor of two integers.
signature: (other)
paddle:
  api: paddle.Tensor.gcd
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 求最大公约数的第二组整数。
      en: The second integer of each pair.
caveats:
  - shared: integer_widths
    example:
      setup: |-
        x = torch.tensor([12, 10, 7])
        y = torch.tensor([2, 3, 1], dtype=torch.int32)
      torch: x.gcd(y)
      paddle: x.gcd(y)
