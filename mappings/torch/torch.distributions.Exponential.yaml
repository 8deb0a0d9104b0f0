api: torch.distributions.Exponential
description:
  zh: 指数分布。
  en: The exponential distribution.
signature: (rate, validate_args=None)
paddle:
  api: paddle.distribution.Exponential
  signature: (rate)
params:
  - torch: rate
    paddle: rate
    note:
      zh: 速率，即均值的倒数。
      en: The rate, which is 1 over the mean.
  - torch: validate_args
examples:
  - setup: |-
      rate = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.Exponential(rate)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Exponential(rate)
      result = dist.log_prob(value), dist.entropy()
caveats:
  - shared: integer_distribution_parameter
    if: isinstance(rate, int)
    example:
      torch: |-
        dist = torch.distributions.Exponential(3)
        result = dist.mean
      paddle: |-
        dist = paddle.distribution.Exponential(3)
        result = dist.mean
    fix:
      arguments:
        rate: rate * 1.0
  - shared: no_stddev_or_mode
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.Exponential(p)
        result = dist.stddev
      paddle: |-
        dist = paddle.distribution.Exponential(p)
        result = dist.stddev
    remedy: |-
      dist = paddle.distribution.Exponential(p)
      result = dist.variance.sqrt()
