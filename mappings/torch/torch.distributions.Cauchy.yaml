api: torch.distributions.Cauchy
description:
  zh: 柯西分布。
  en: The Cauchy distribution.
signature: (loc, scale, validate_args=None)
paddle:
  api: paddle.distribution.Cauchy
  signature: (loc, scale, name=None)
params:
  - torch: loc
    paddle: loc
    note:
      zh: 位置参数，即分布的中心。
      en: The location, which is the centre.
  - torch: scale
    paddle: scale
    note:
      zh: 尺度参数，须为正。
      en: The scale, which must be positive.
  - torch: validate_args
examples:
  - setup: |-
      loc = torch.tensor([0.0, 1.0])
      scale = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.Cauchy(loc, scale)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Cauchy(loc, scale)
      result = dist.log_prob(value), dist.entropy()
caveats:
  - note:
      zh: '`loc`、`scale` 和样本中只有一部分需要梯度时，对 `log_prob` 反向传播会使 Paddle 进程因段错误退出。'
      en: When only some of `loc`, `scale` and the value need gradients, backpropagating through `log_prob` kills Paddle with a segmentation fault.
    inputs: [gradient]
    when:
      device: cpu
    example:
      setup: |-
        loc = torch.tensor([0.0, 1.0], requires_grad=True)
        scale = torch.tensor([0.5, 2.0], requires_grad=True)
        value = torch.tensor([0.3, 1.5])
      torch: |-
        dist = torch.distributions.Cauchy(loc, scale)
        dist.log_prob(value).sum().backward()
        result = loc.grad
      paddle: |-
        dist = paddle.distribution.Cauchy(loc, scale)
        dist.log_prob(value).sum().backward()
        result = loc.grad
    fix:
      call: CauchyLikeTorch
  - note:
      zh: 读取 `mean` 和 `variance` 时，PyTorch 返回 NaN 和无穷大，Paddle 抛出异常，请直接写出这两个常量。Paddle 也没有 `icdf` 和 `mode`，众数就是 `loc`。
      en: For `mean` and `variance` PyTorch returns NaN and infinity, and Paddle raises; write those constants out. Paddle also lacks `icdf` and `mode`; the mode is `loc`.
    inputs: [member-read]
    members: [mean, variance, icdf, mode]
    example:
      setup: |-
        loc = torch.tensor([0.0, 1.0])
        scale = torch.tensor([0.5, 2.0])
      torch: |-
        dist = torch.distributions.Cauchy(loc, scale)
        result = dist.mean
      paddle: |-
        dist = paddle.distribution.Cauchy(loc, scale)
        result = dist.mean
    remedy: result = paddle.full_like(loc, math.nan)
