api: torch.distributions.Poisson
description:
  zh: 泊松分布。
  en: The Poisson distribution.
signature: (rate, validate_args=None)
paddle:
  api: paddle.distribution.Poisson
  signature: (rate)
params:
  - torch: rate
    paddle: rate
    note:
      zh: 事件的平均发生次数。
      en: The mean number of events.
  - torch: validate_args
examples:
  - setup: |-
      rate = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.0, 3.0])
    torch: |-
      dist = torch.distributions.Poisson(rate)
      result = dist.log_prob(value), dist.mean
    paddle: |-
      dist = paddle.distribution.Poisson(rate)
      result = dist.log_prob(value), dist.mean
probe:
  calls:
    - torch.distributions.Poisson(sample(2)).log_prob(torch.tensor([1.0, 2.0]))
caveats:
  - note:
      zh: '`rate` 是 Python 数时，Paddle 把它当作形状为 `[1]` 的 Tensor，样本和均值都多出一维。'
      en: Paddle takes a Python number for a tensor of shape `[1]`, so samples and the mean have a dimension more.
    if: not torch.is_tensor(rate)
    example:
      torch: |-
        dist = torch.distributions.Poisson(2.0)
        result = dist.sample([3]).shape
      paddle: |-
        dist = paddle.distribution.Poisson(2.0)
        result = dist.sample([3]).shape
    fix:
      arguments:
        rate: promoted(rate, 1.0)
  - shared: no_stddev_or_mode
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.Poisson(p)
        result = dist.stddev
      paddle: |-
        dist = paddle.distribution.Poisson(p)
        result = dist.stddev
    remedy: |-
      dist = paddle.distribution.Poisson(p)
      result = dist.variance.sqrt()
  - note:
      zh: '`rate` 是 0 或无穷大时，Paddle 的 `log_prob` 在 PyTorch 给出 `-inf` 或 NaN 的地方给出约为 0 的值，相当于概率为 1。'
      en: With a `rate` of 0 or infinity, Paddle’s `log_prob` is about 0, as for a certain event, where PyTorch gives `-inf` or NaN.
    inputs: [boundary, infinite]
    example:
      torch: torch.distributions.Poisson(torch.tensor([0.0])).log_prob(torch.tensor([1.0]))
      paddle: paddle.distribution.Poisson(paddle.to_tensor([0.0])).log_prob(paddle.to_tensor([1.0]))
