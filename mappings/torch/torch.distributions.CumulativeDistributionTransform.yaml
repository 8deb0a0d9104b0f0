api: torch.distributions.CumulativeDistributionTransform
description:
  zh: 用一个分布的分布函数做变换。
  en: Transforms by a distribution's cumulative distribution function.
signature: (distribution, cache_size=0)
examples:
  - note:
      zh: 直接调用分布的 `cdf`、`icdf` 和 `log_prob`。Paddle 的 `Normal` 等分布没有前两个方法，要按公式计算。
      en: Call the distribution's `cdf`, `icdf` and `log_prob`. Some of Paddle's distributions, `Normal` among them, lack the first two; use the formulas there.
    setup: x = torch.tensor([0.5, 2.0])
    torch: |-
      t = torch.distributions.CumulativeDistributionTransform(torch.distributions.Laplace(0.0, 1.0))
      y = t(x)
      result = y, t.inv(y), t.log_abs_det_jacobian(x, y)
    paddle: |-
      dist = paddle.distribution.Laplace(0.0, 1.0)
      y = dist.cdf(x)
      result = y, dist.icdf(y), dist.log_prob(x)
