api: torch.distributions.Uniform
description:
  zh: 区间 `[low, high)` 上的均匀分布。
  en: The uniform distribution on `[low, high)`.
signature: (low, high, validate_args=None)
paddle:
  api: paddle.distribution.Uniform
  signature: (low, high, name=None)
params:
  - torch: low
    paddle: low
    note:
      zh: 区间的下界。
      en: The lower end.
  - torch: high
    paddle: high
    note:
      zh: 区间的上界，不含在内。
      en: The upper end, which is excluded.
  - torch: validate_args
examples:
  - setup: |-
      low = torch.tensor([0.0, -1.0])
      high = torch.tensor([1.0, 2.0])
      value = torch.tensor([0.5, 1.5])
    torch: |-
      dist = torch.distributions.Uniform(low, high)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Uniform(low, high)
      result = dist.log_prob(value), dist.entropy()
  - title:
      zh: 均值和方差
      en: Mean and variance
    setup: |-
      low = torch.tensor([0.0, -1.0])
      high = torch.tensor([1.0, 2.0])
    torch: |-
      dist = torch.distributions.Uniform(low, high)
      result = dist.mean, dist.variance
    paddle: |-
      dist = paddle.distribution.Uniform(low, high)
      result = (dist.low + dist.high) / 2, (dist.high - dist.low) ** 2 / 12
probe:
  calls:
    - torch.distributions.Uniform(torch.tensor([0.0, -1.0]), torch.tensor([1.0, 2.0])).log_prob(sample(2))
caveats:
  - note:
      zh: 样本恰好等于 `low` 时，PyTorch 给出正常的对数密度，Paddle 给出 `-inf`。
      en: At exactly `low`, PyTorch gives the usual log-density and Paddle gives `-inf`.
    inputs: [boundary]
    example:
      setup: |-
        low = torch.tensor([0.0, -1.0])
        high = torch.tensor([1.0, 2.0])
        value = torch.tensor([0.0, 1.5])
      torch: |-
        dist = torch.distributions.Uniform(low, high)
        result = dist.log_prob(value)
      paddle: |-
        dist = paddle.distribution.Uniform(low, high)
        result = dist.log_prob(value)
    fix:
      call: UniformLikeTorch
  - shared: sample_has_gradient
    example:
      setup: |-
        low = torch.tensor([0.0, -1.0], requires_grad=True)
        high = torch.tensor([1.0, 2.0], requires_grad=True)
      torch: |-
        dist = torch.distributions.Uniform(low, high)
        result = dist.sample().requires_grad
      paddle: |-
        dist = paddle.distribution.Uniform(low, high)
        result = dist.sample().requires_grad
    fix:
      call: UniformLikeTorch
  - shared: tensor_and_number_parameters
    if: torch.is_tensor(low) != torch.is_tensor(high)
    example:
      setup: low = torch.tensor([0.0, -1.0])
      torch: |-
        dist = torch.distributions.Uniform(low, 3.0)
        result = dist.entropy()
      paddle: |-
        dist = paddle.distribution.Uniform(low, 3.0)
        result = dist.entropy()
    fix:
      call: UniformLikeTorch
  - note:
      zh: 用到 `mean`、`variance`、`stddev`、`cdf`、`icdf` 或 `rsample` 时，Paddle 会报错：它的类没有实现这些成员。
      en: Using `mean`, `variance`, `stddev`, `cdf`, `icdf` or `rsample` raises in Paddle, whose class does not implement them.
    members: [mean, variance, stddev, cdf, icdf, rsample]
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.Uniform(p, p + 1)
        result = dist.mean
      paddle: |-
        dist = paddle.distribution.Uniform(p, p + 1)
        result = dist.mean
    fix:
      call: UniformLikeTorch
