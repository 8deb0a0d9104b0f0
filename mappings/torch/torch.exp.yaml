api: torch.exp
description:
  zh: 逐元素求 e 的幂。
  en: Raises e to the power of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.exp
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 以 e 为底的指数。
      en: The exponents to which e is raised.
  - torch: out
    paddle: out
caveats:
  - shared: exp_underflow
    when:
      device: cpu
    example:
      setup: x = torch.full((16,), -math.inf)
      torch: result = torch.exp(x).log()
      paddle: result = paddle.exp(x).log()
