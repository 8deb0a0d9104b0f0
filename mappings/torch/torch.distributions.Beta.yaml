api: torch.distributions.Beta
description:
  zh: 区间 `[0, 1]` 上的贝塔分布。
  en: The beta distribution on `[0, 1]`.
signature: (concentration1, concentration0, validate_args=None)
paddle:
  api: paddle.distribution.Beta
  signature: (alpha, beta)
params:
  - torch: concentration1
    paddle: alpha
    note:
      zh: 形状参数 α，越大越偏向 1。
      en: The shape α; larger values lean towards 1.
  - torch: concentration0
    paddle: beta
    note:
      zh: 形状参数 β，越大越偏向 0。
      en: The shape β; larger values lean towards 0.
  - torch: validate_args
examples:
  - setup: |-
      a = torch.tensor([2.0, 0.5])
      b = torch.tensor([3.0, 1.5])
      value = torch.tensor([0.3, 0.8])
    torch: |-
      dist = torch.distributions.Beta(concentration1=a, concentration0=b)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Beta(alpha=a, beta=b)
      result = dist.log_prob(value), dist.entropy()
caveats:
  - note:
      zh: 两个参数中只有一个需要梯度时，对 `log_prob` 反向传播会使 Paddle 进程因段错误退出。
      en: When only one of the two parameters needs a gradient, backpropagating through `log_prob` kills Paddle with a segmentation fault.
    inputs: [gradient]
    when:
      device: cpu
    example:
      setup: |-
        a = torch.tensor([2.0, 0.5], requires_grad=True)
        b = torch.tensor([3.0, 1.5])
        value = torch.tensor([0.3, 0.8])
      torch: |-
        dist = torch.distributions.Beta(a, b)
        dist.log_prob(value).sum().backward()
        result = a.grad
      paddle: |-
        dist = paddle.distribution.Beta(a, b)
        dist.log_prob(value).sum().backward()
        result = a.grad
    fix:
      call: with_tensor_parameters(with_all_gradients(callee))
  - note:
      zh: Paddle 的这个分布没有实现 `rsample`、`stddev` 和 `mode`。标准差请写成 `variance.sqrt()`；需要重参数化梯度的代码不能直接迁移。
      en: Paddle's class does not implement `rsample`, `stddev` or `mode`. Write the deviation as `variance.sqrt()`; code that needs reparameterised gradients does not carry over.
    inputs: [member-read]
    members: [rsample, stddev, mode]
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.Beta(p, p)
        result = dist.stddev
      paddle: |-
        dist = paddle.distribution.Beta(p, p)
        result = dist.stddev
    remedy: |-
      dist = paddle.distribution.Beta(p, p)
      result = dist.variance.sqrt()
