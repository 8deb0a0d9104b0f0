api: torch.gcd
description:
  zh: 逐元素求两个整数的最大公约数。
  en: The element-wise greatest common divisor of two integers.
signature: (input, other, *, out=None)
paddle:
  api: paddle.gcd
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
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([6, 4, 3])
      y = torch.tensor([2, 1, 3])
      out = torch.zeros_like(x)
    torch: result = torch.gcd(x, y, out=out)
    paddle: result = paddle.assign(paddle.gcd(x, y), out)
caveats:
  - shared: integer_widths
    example:
      setup: |-
        x = torch.tensor([12, 10, 7])
        y = torch.tensor([2, 3, 1], dtype=torch.int32)
      torch: torch.gcd(x, y)
      paddle: paddle.gcd(x, y)
