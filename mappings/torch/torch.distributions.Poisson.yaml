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
      zh: '`rate` 是 Python 数时，Paddle 把它当作形状为 `[1]` 的 Tensor，样本和均值都多出一维。先用 `paddle.to_tensor` 把它转成 0 维 Tensor。'
      en: Paddle takes a Python number for a tensor of shape `[1]`, so samples and the mean have a dimension more. Make it a 0-d tensor with `paddle.to_tensor` first.
    if: not torch.is_tensor(rate)
    example:
      torch: |-
        dist = torch.distributions.Poisson(2.0)
        result = dist.sample([3]).shape
      paddle: |-
        dist = paddle.distribution.Poisson(2.0)
        result = dist.sample([3]).shape
    remedy: |-
      dist = paddle.distribution.Poisson(paddle.to_tensor(2.0))
      result = dist.sample([3]).shape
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
