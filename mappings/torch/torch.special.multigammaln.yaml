api: torch.special.multigammaln
description:
  zh: 逐元素求 `p` 维多元伽马函数的对数。
  en: The logarithm of the multivariate gamma function of dimension `p`, for each element.
signature: (input, p, *, out=None)
paddle:
  api: paddle.multigammaln
  signature: (x, p, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 多元伽马函数的自变量，应大于 `(p - 1) / 2`。
      en: The argument of the multivariate gamma function, above `(p - 1) / 2`.
  - torch: p
    paddle: p
    note:
      zh: 多元伽马函数的维数，是正整数。
      en: The dimension of the multivariate gamma function, a positive integer.
  - torch: out
examples:
  - setup: x = torch.tensor([1.5, 2.0, 4.0])
    torch: result = torch.special.multigammaln(x, 3)
    paddle: result = paddle.multigammaln(x, 3)
  - for: [out]
    setup: |-
      x = torch.tensor([1.5, 2.0, 4.0])
      out = torch.zeros_like(x)
    torch: result = torch.special.multigammaln(x, 3, out=out)
    paddle: result = paddle.assign(paddle.multigammaln(x, 3), out)
probe:
  inputs:
    input: torch.tensor([1.5, 2.0, 4.0])
    p: '2'
caveats:
  - shared: integer_not_promoted
    example:
      setup: x = torch.tensor([2, 3, 5])
      torch: result = torch.special.multigammaln(x, 3)
      paddle: result = paddle.multigammaln(x, 3)
