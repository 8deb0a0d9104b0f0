api: torch.distributions.Laplace
description:
  zh: 拉普拉斯分布。
  en: The Laplace distribution.
signature: (loc, scale, validate_args=None)
paddle:
  api: paddle.distribution.Laplace
  signature: (loc, scale)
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
      dist = torch.distributions.Laplace(loc, scale)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Laplace(loc, scale)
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
        dist = torch.distributions.Laplace(loc, scale)
        dist.log_prob(value).sum().backward()
        result = loc.grad
      paddle: |-
        dist = paddle.distribution.Laplace(loc, scale)
        dist.log_prob(value).sum().backward()
        result = loc.grad
    fix:
      call: LaplaceLikeTorch
  - note:
      zh: Paddle 的这个分布没有实现 `mode`，请改用 `dist.loc`。
      en: Paddle’s class does not implement `mode`; use `dist.loc`.
    inputs: [member-read]
    members: [mode]
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.Laplace(p, p)
        result = dist.mode
      paddle: |-
        dist = paddle.distribution.Laplace(p, p)
        result = dist.mode
    remedy: |-
      dist = paddle.distribution.Laplace(p, p)
      result = dist.loc
