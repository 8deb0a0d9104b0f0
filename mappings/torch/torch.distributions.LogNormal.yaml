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
  - note:
      zh: Paddle 的这个分布没有实现 `cdf`、`icdf`、`stddev` 和 `mode`，请按公式计算，如 `stddev` 写成 `dist.variance.sqrt()`，`mode` 写成 `(loc - scale**2).exp()`。
      en: 'Paddle’s class does not implement `cdf`, `icdf`, `stddev` or `mode`. Compute them from their formulas: `stddev` is `dist.variance.sqrt()`, and `mode` is `(loc - scale**2).exp()`.'
    inputs: [member-read]
    members: [cdf, icdf, stddev, mode]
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
  - shared: integer_location
    example:
      torch: torch.distributions.LogNormal(torch.tensor([4]), torch.tensor([8])).log_prob(torch.tensor([6]))
      paddle: paddle.distribution.LogNormal(paddle.to_tensor([4]), paddle.to_tensor([8])).log_prob(paddle.to_tensor([6]))
  - note:
      zh: '`loc` 是整数 Tensor 而 `scale` 是 Python 浮点数时，PyTorch 把 `scale` 截断成整数，转写后的调用不会。'
      en: With an integer tensor as `loc` and a Python float as `scale`, PyTorch truncates `scale` to an integer, and the converted call does not.
    if: torch.is_tensor(loc) and not loc.is_floating_point() and isinstance(scale, float)
    example:
      setup: loc, value = torch.tensor([2]), torch.tensor([2.0])
      torch: result = torch.distributions.LogNormal(loc, 2.5).log_prob(value)
      paddle: result = paddle.distribution.LogNormal(loc.astype('float32'), paddle.to_tensor([2.5])).log_prob(value)
