api: torch.sqrt
description:
  zh: 逐元素求平方根。
  en: The square root of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.sqrt
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 被开方数；负实数得到 NaN。
      en: The radicands; a negative real gives NaN.
  - torch: out
    paddle: out
caveats:
  - shared: sqrt_of_infinity
    when:
      device: cpu
    example:
      setup: x = torch.full((16,), math.inf)
      torch: result = torch.sqrt(x)
      paddle: result = paddle.sqrt(x)
