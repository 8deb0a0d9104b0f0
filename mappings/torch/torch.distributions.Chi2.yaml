api: torch.distributions.Chi2
description:
  zh: 卡方分布。
  en: The chi-squared distribution.
signature: (df, validate_args=None)
paddle:
  api: paddle.distribution.Chi2
  signature: (df)
params:
  - torch: df
    paddle: df
    note:
      zh: 自由度。
      en: The degrees of freedom.
  - torch: validate_args
examples:
  - setup: |-
      df = torch.tensor([2.0, 3.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.Chi2(df)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Chi2(df)
      result = dist.log_prob(value), dist.entropy()
caveats:
  - note:
      zh: '`df` 需要梯度时，Paddle 的 `rsample` 不把梯度传给它，也不报错。要学习 `df`，只能改用基于 `log_prob` 的损失。'
      en: When `df` needs a gradient, Paddle's `rsample` passes it none and raises nothing. To learn `df`, use a loss built on `log_prob`.
    if: torch.is_tensor(df) and df.requires_grad
    inputs: [gradient]
    example:
      setup: df = torch.tensor([2.0, 3.0], requires_grad=True)
      torch: |-
        dist = torch.distributions.Chi2(df)
        dist.rsample().sum().backward()
        result = df.grad is None
      paddle: |-
        dist = paddle.distribution.Chi2(df)
        dist.rsample().sum().backward()
        result = df.grad is None
  - shared: integer_distribution_parameter
    if: isinstance(df, int)
    example:
      torch: |-
        dist = torch.distributions.Chi2(3)
        result = dist.mean
      paddle: |-
        dist = paddle.distribution.Chi2(3)
        result = dist.mean
    fix:
      arguments:
        df: df * 1.0
  - note:
      zh: Paddle 的这个分布没有实现 `cdf`、`stddev` 和 `mode`。标准差可写成 `variance.sqrt()`。
      en: Paddle's class does not implement `cdf`, `stddev` or `mode`. The deviation is `variance.sqrt()`.
    inputs: [member-read]
    members: [cdf, stddev, mode]
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.Chi2(p)
        result = dist.stddev
      paddle: |-
        dist = paddle.distribution.Chi2(p)
        result = dist.stddev
    remedy: |-
      dist = paddle.distribution.Chi2(p)
      result = dist.variance.sqrt()
  - note:
      zh: 把 Python 数值传给 `log_prob` 时，Paddle 会报错。要先用 `paddle.to_tensor` 转换。
      en: When `log_prob` is given a Python number, Paddle raises. Convert it with `paddle.to_tensor` first.
    if: not (forward and torch.is_tensor(forward[0]))
    example:
      torch: torch.distributions.Chi2(torch.tensor([0.4])).log_prob(2)
      paddle: paddle.distribution.Chi2(paddle.to_tensor([0.4])).log_prob(2)
