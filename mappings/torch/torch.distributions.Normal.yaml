api: torch.distributions.Normal
description:
  zh: 正态分布。
  en: The normal distribution.
signature: (loc, scale, validate_args=None)
paddle:
  api: paddle.distribution.Normal
  signature: (loc, scale, name=None)
params:
  - torch: loc
    paddle: loc
    note:
      zh: 均值。
      en: The mean.
  - torch: scale
    paddle: scale
    note:
      zh: 标准差，须为正。
      en: The standard deviation, which must be positive.
  - torch: validate_args
examples:
  - setup: |-
      loc = torch.tensor([0.0, 1.0])
      scale = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.Normal(loc, scale)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Normal(loc, scale)
      result = dist.log_prob(value), dist.entropy()
  - title:
      zh: 一个参数是 Python 数
      en: One parameter is a Python number
    setup: |-
      loc = torch.tensor([0.0, 1.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.Normal(loc, 1.0)
      result = dist.log_prob(value)
    paddle: |-
      dist = paddle.distribution.Normal(loc, paddle.ones_like(loc))
      result = dist.log_prob(value)
  - title:
      zh: 策略梯度：样本不能带梯度
      en: 'Policy gradients: the sample must carry no gradient'
    setup: |-
      loc = torch.tensor([0.0, 1.0], requires_grad=True)
      scale = torch.tensor([0.5, 2.0], requires_grad=True)
    torch: |-
      dist = torch.distributions.Normal(loc, scale)
      dist.log_prob(dist.sample()).sum().backward()
      result = (loc.grad != 0).all()
    paddle: |-
      dist = paddle.distribution.Normal(loc, scale)
      dist.log_prob(dist.sample().detach()).sum().backward()
      result = (loc.grad != 0).all()
  - title:
      zh: 分布函数及其反函数
      en: The distribution function and its inverse
    setup: |-
      loc = torch.tensor([0.0, 1.0])
      scale = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
      q = torch.tensor([0.1, 0.8])
    torch: |-
      dist = torch.distributions.Normal(loc, scale)
      result = dist.cdf(value), dist.icdf(q)
    paddle: |-
      dist = paddle.distribution.Normal(loc, scale)
      cdf = 0.5 * (1 + paddle.erf((value - dist.loc) / (dist.scale * math.sqrt(2))))
      result = cdf, dist.loc + dist.scale * math.sqrt(2) * paddle.erfinv(2 * q - 1)
caveats:
  - shared: sample_has_gradient
    example:
      setup: |-
        loc = torch.tensor([0.0, 1.0], requires_grad=True)
        scale = torch.tensor([0.5, 2.0], requires_grad=True)
      torch: |-
        dist = torch.distributions.Normal(loc, scale)
        result = dist.sample().requires_grad
      paddle: |-
        dist = paddle.distribution.Normal(loc, scale)
        result = dist.sample().requires_grad
  - shared: tensor_and_number_parameters
    if: torch.is_tensor(loc) != torch.is_tensor(scale)
    example:
      setup: loc = torch.tensor([0.0, 1.0])
      torch: |-
        dist = torch.distributions.Normal(loc, 1.0)
        result = dist.entropy()
      paddle: |-
        dist = paddle.distribution.Normal(loc, 1.0)
        result = dist.entropy()
  - note:
      zh: '`loc` 的元素比 `scale` 少时，Paddle 不广播 `loc`：`mean` 和 `batch_shape` 的形状与 PyTorch 不同，`rsample` 还可能报错。'
      en: "Where `loc` has fewer elements than `scale`, Paddle does not broadcast it: `mean` and `batch_shape` differ in shape from PyTorch's, and `rsample` may raise."
    if: torch.is_tensor(loc) and torch.is_tensor(scale) and loc.numel() < scale.numel()
    example:
      setup: |-
        loc = torch.tensor(0.0)
        scale = torch.tensor([0.5, 2.0])
      torch: |-
        dist = torch.distributions.Normal(loc, scale)
        result = dist.mean
      paddle: |-
        dist = paddle.distribution.Normal(loc, scale)
        result = dist.mean
    fix:
      call: with_tensor_parameters(callee)
  - note:
      zh: Paddle 的这个分布没有实现 `cdf`、`icdf`、`stddev` 和 `mode`。标准差可写成 `variance.sqrt()`。
      en: Paddle's class does not implement `cdf`, `icdf`, `stddev` or `mode`. The deviation is `variance.sqrt()`.
    inputs: [member-read]
    members: [cdf, icdf, stddev, mode]
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.Normal(p, p)
        result = dist.stddev
      paddle: |-
        dist = paddle.distribution.Normal(p, p)
        result = dist.stddev
    remedy: |-
      dist = paddle.distribution.Normal(p, p)
      result = dist.variance.sqrt()
  - shared: integer_location
    example:
      torch: torch.distributions.Normal(torch.tensor([4]), torch.tensor([0.8])).log_prob(torch.tensor([0.6]))
      paddle: paddle.distribution.Normal(paddle.to_tensor([4]), paddle.to_tensor([0.8])).log_prob(paddle.to_tensor([0.6]))
