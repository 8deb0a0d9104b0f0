api: torch.distributions.Gamma
description:
  zh: 伽马分布。
  en: The gamma distribution.
signature: (concentration, rate, validate_args=None)
paddle:
  api: paddle.distribution.Gamma
  signature: (concentration, rate)
params:
  - torch: concentration
    paddle: concentration
    note:
      zh: 形状参数，须为正。
      en: The shape, which must be positive.
  - torch: rate
    paddle: rate
    note:
      zh: 速率，即尺度的倒数。
      en: The rate, which is 1 over the scale.
  - torch: validate_args
examples:
  - setup: |-
      concentration = torch.tensor([2.0, 3.0])
      rate = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.Gamma(concentration, rate)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Gamma(concentration, rate)
      result = dist.log_prob(value), dist.entropy()
  - title:
      zh: 分布函数
      en: The distribution function
    setup: |-
      concentration = torch.tensor([2.0, 3.0])
      rate = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.Gamma(concentration, rate)
      result = dist.cdf(value)
    paddle: |-
      dist = paddle.distribution.Gamma(concentration, rate)
      result = paddle.gammainc(dist.concentration, dist.rate * value)
caveats:
  - note:
      zh: Paddle 的 `rsample` 不把梯度传给 `concentration`，也不报错，这个参数因此无法通过样本学习。需要学习它时，可以改用基于 `log_prob` 的得分函数估计（REINFORCE）。
      en: Paddle's `rsample` passes no gradient to `concentration` and raises nothing, so that parameter does not learn through samples. To learn it, use a score-function (REINFORCE) estimate based on `log_prob`.
    inputs: [gradient]
    example:
      setup: |-
        concentration = torch.tensor([2.0, 3.0], requires_grad=True)
        rate = torch.tensor([0.5, 2.0], requires_grad=True)
      torch: |-
        dist = torch.distributions.Gamma(concentration, rate)
        dist.rsample().sum().backward()
        result = concentration.grad is None
      paddle: |-
        dist = paddle.distribution.Gamma(concentration, rate)
        dist.rsample().sum().backward()
        result = concentration.grad is None
  - shared: tensor_and_number_parameters
    if: torch.is_tensor(concentration) != torch.is_tensor(rate)
    example:
      setup: rate = torch.tensor([0.5, 2.0])
      torch: |-
        dist = torch.distributions.Gamma(2.0, rate)
        result = dist.entropy()
      paddle: |-
        dist = paddle.distribution.Gamma(2.0, rate)
        result = dist.entropy()
  - shared: integer_distribution_parameter
    if: isinstance(concentration, int) or isinstance(rate, int)
    example:
      torch: |-
        dist = torch.distributions.Gamma(3, 3)
        result = dist.mean
      paddle: |-
        dist = paddle.distribution.Gamma(3, 3)
        result = dist.mean
  - note:
      zh: Paddle 的这个分布没有实现 `cdf`、`stddev` 和 `mode`，请依次改用 `paddle.gammainc(concentration, rate * value)`（两个参数须同形）、`dist.variance.sqrt()` 和 `((concentration - 1) / rate).clip(min=0)`。
      en: Paddle’s class does not implement `cdf`, `stddev` or `mode`. Use, in that order, `paddle.gammainc(concentration, rate * value)` with arguments of one shape, `dist.variance.sqrt()` and `((concentration - 1) / rate).clip(min=0)`.
    inputs: [member-read]
    members: [cdf, stddev, mode]
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.Gamma(p, p)
        result = dist.stddev
      paddle: |-
        dist = paddle.distribution.Gamma(p, p)
        result = dist.stddev
    remedy: |-
      dist = paddle.distribution.Gamma(p, p)
      result = dist.variance.sqrt()
