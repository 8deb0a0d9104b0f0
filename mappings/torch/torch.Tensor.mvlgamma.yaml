api: torch.Tensor.mvlgamma
description:
  zh: 逐元素求 `p` 维多元伽马函数的对数。
  en: The logarithm of the multivariate gamma function of dimension `p`, for each element.
signature: (p)
paddle:
  api: paddle.Tensor.multigammaln
  signature: (p, name=None)
params:
  - torch: p
    paddle: p
    note:
      zh: 多元伽马函数的维数，是正整数。
      en: The dimension of the multivariate gamma function, a positive integer.
examples:
  - setup: x = torch.tensor([1.5, 2.0, 4.0])
    torch: result = x.mvlgamma(3)
    paddle: result = x.multigammaln(3)
probe:
  inputs:
    self: torch.tensor([1.5, 2.0, 4.0])
    p: '2'
caveats:
  - shared: integer_not_promoted
    example:
      setup: x = torch.tensor([2, 3, 5])
      torch: result = x.mvlgamma(3)
      paddle: result = x.multigammaln(3)
