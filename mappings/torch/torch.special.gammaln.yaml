api: torch.special.gammaln
description:
  zh: 逐元素求伽马函数绝对值的自然对数。
  en: The natural logarithm of the absolute gamma function of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.gammaln
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 伽马函数的自变量；0 和负整数是极点。
      en: The argument of the gamma function, which has poles at 0 and the negative integers.
  - torch: out
examples:
  - setup: x = torch.tensor([0.5, 1.0, 4.0])
    torch: result = torch.special.gammaln(x)
    paddle: result = paddle.gammaln(x)
  - for: [out]
    setup: |-
      x = torch.tensor([0.5, 1.0, 4.0])
      out = torch.zeros_like(x)
    torch: result = torch.special.gammaln(x, out=out)
    paddle: result = paddle.assign(paddle.gammaln(x), out)
caveats:
  - shared: integer_not_promoted
    example:
      setup: x = torch.tensor([2, 3, 5])
      torch: result = torch.special.gammaln(x)
      paddle: result = paddle.gammaln(x)
