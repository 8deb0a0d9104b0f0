api: torch.Tensor.mvlgamma_
description:
  zh: 逐元素求 `p` 维多元伽马函数的对数；结果写回原 Tensor。
  en: The logarithm of the multivariate gamma function of dimension `p`, for each element; the result is written in place.
signature: (p)
paddle:
  api: paddle.Tensor.multigammaln_
  signature: (p, name=None)
params:
  - torch: p
    paddle: p
    note:
      zh: 多元伽马函数的维数，是正整数。
      en: The dimension of the multivariate gamma function, a positive integer.
examples:
  - setup: x = torch.tensor([1.5, 2.0, 4.0])
    torch: result = x.mvlgamma_(3)
    paddle: result = x.multigammaln_(3)
probe:
  inputs:
    self: torch.tensor([1.5, 2.0, 4.0])
    p: '2'
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].mvlgamma_(2)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].multigammaln_(2)
        x.sum().backward()
        result = w.grad
