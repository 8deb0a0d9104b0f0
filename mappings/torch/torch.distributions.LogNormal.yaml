api: torch.distributions.LogNormal
description:
  zh: 对数正态分布，即取对数后服从正态分布。
  en: The log-normal distribution, whose logarithm is normal.
signature: (loc, scale, validate_args=None)
paddle:
  api: paddle.distribution.LogNormal
  signature: (loc, scale)
params:
  - torch: loc
    paddle: loc
    note:
      zh: 取对数之后的均值。
      en: The mean of the logarithm.
  - torch: scale
    paddle: scale
    note:
      zh: 取对数之后的标准差。
      en: The standard deviation of the logarithm.
  - torch: validate_args
examples:
  - setup: |-
      loc = torch.tensor([0.0, 1.0])
      scale = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.LogNormal(loc, scale)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.LogNormal(loc, scale)
      result = dist.log_prob(value), dist.entropy()
caveats:
  - shared: sample_has_gradient
    example:
      setup: |-
        loc = torch.tensor([0.0, 1.0], requires_grad=True)
        scale = torch.tensor([0.5, 2.0], requires_grad=True)
      torch: |-
        dist = torch.distributions.LogNormal(loc, scale)
        result = dist.sample().requires_grad
      paddle: |-
        dist = paddle.distribution.LogNormal(loc, scale)
        result = dist.sample().requires_grad
    remedy: |-
      dist = paddle.distribution.LogNormal(loc, scale)
      result = dist.sample().detach().requires_grad
  - shared: tensor_and_number_parameters
    if: torch.is_tensor(loc) != torch.is_tensor(scale)
    example:
      setup: loc = torch.tensor([0.0, 1.0])
      torch: |-
        dist = torch.distributions.LogNormal(loc, 1.0)
        result = dist.entropy()
      paddle: |-
        dist = paddle.distribution.LogNormal(loc, 1.0)
        result = dist.entropy()
    remedy: |-
      dist = paddle.distribution.LogNormal(loc, paddle.full_like(loc, 1.0))
      result = dist.entropy()
  - note:
      zh: Paddle 的这个分布没有实现 `cdf`、`icdf`、`stddev` 和 `mode`，请按公式计算，如 `stddev` 写成 `dist.variance.sqrt()`，`mode` 写成 `(loc - scale**2).exp()`。
      en: 'Paddle’s class does not implement `cdf`, `icdf`, `stddev` or `mode`. Compute them from their formulas: `stddev` is `dist.variance.sqrt()`, and `mode` is `(loc - scale**2).exp()`.'
    inputs: [later-use]
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.LogNormal(p, p)
        result = dist.stddev
      paddle: |-
        dist = paddle.distribution.LogNormal(p, p)
        result = dist.stddev
    remedy: |-
      dist = paddle.distribution.LogNormal(p, p)
      result = dist.variance.sqrt()
