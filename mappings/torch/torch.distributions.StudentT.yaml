api: torch.distributions.StudentT
description:
  zh: 学生 t 分布。
  en: Student's t-distribution.
signature: (df, loc=0.0, scale=1.0, validate_args=None)
paddle:
  api: paddle.distribution.StudentT
  signature: (df, loc, scale, name=None)
params:
  - torch: df
    paddle: df
    note:
      zh: 自由度。
      en: The degrees of freedom.
  - torch: loc
    paddle: loc
    note:
      zh: 位置参数，即分布的中心。
      en: The location, which is the centre.
    set: '0.0'
  - torch: scale
    paddle: scale
    note:
      zh: 尺度参数，须为正。
      en: The scale, which must be positive.
    set: '1.0'
  - torch: validate_args
examples:
  - setup: |-
      df = torch.tensor([3.0, 5.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.StudentT(df)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.StudentT(df, 0.0, 1.0)
      result = dist.log_prob(value), dist.entropy()
probe:
  calls:
    - torch.distributions.StudentT(torch.tensor([3.0, 5.0]), sample(2), sample(2)).log_prob(sample(2))
caveats:
  - note:
      zh: 三个参数中只有一部分需要梯度时，对 `log_prob` 反向传播会使 Paddle 进程因段错误退出。
      en: When only some of the three parameters need gradients, backpropagating through `log_prob` kills Paddle with a segmentation fault.
    inputs: [gradient]
    when:
      device: cpu
    example:
      setup: |-
        df = torch.tensor([3.0, 5.0])
        loc = torch.tensor([0.0, 1.0], requires_grad=True)
        scale = torch.tensor([0.5, 2.0], requires_grad=True)
        value = torch.tensor([0.3, 1.5])
      torch: |-
        dist = torch.distributions.StudentT(df, loc, scale)
        dist.log_prob(value).sum().backward()
        result = loc.grad
      paddle: |-
        dist = paddle.distribution.StudentT(df, loc, scale)
        dist.log_prob(value).sum().backward()
        result = loc.grad
    fix:
      call: StudentTLikeTorch
  - shared: sample_has_gradient
    example:
      setup: |-
        df = torch.tensor([3.0, 5.0], requires_grad=True)
        loc = torch.tensor([0.0, 1.0], requires_grad=True)
        scale = torch.tensor([0.5, 2.0], requires_grad=True)
      torch: |-
        dist = torch.distributions.StudentT(df, loc, scale)
        result = dist.sample().requires_grad
      paddle: |-
        dist = paddle.distribution.StudentT(df, loc, scale)
        result = dist.sample().requires_grad
  - shared: integer_distribution_parameter
    if: isinstance(df, int) or isinstance(loc, int) or isinstance(scale, int)
    example:
      torch: |-
        dist = torch.distributions.StudentT(3, 0.0, 1.0)
        result = dist.mean
      paddle: |-
        dist = paddle.distribution.StudentT(3, 0.0, 1.0)
        result = dist.mean
    fix:
      call: StudentTLikeTorch
  - note:
      zh: Paddle 的这个分布没有实现 `rsample`、`stddev` 和 `mode`。标准差请写成 `variance.sqrt()`，众数就是 `loc`。
      en: Paddle's class does not implement `rsample`, `stddev` or `mode`. Write the deviation as `variance.sqrt()`; the mode is `loc`.
    inputs: [member-read]
    members: [rsample, stddev, mode]
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.StudentT(p + 3, p, p)
        result = dist.stddev
      paddle: |-
        dist = paddle.distribution.StudentT(p + 3, p, p)
        result = dist.stddev
    remedy: |-
      dist = paddle.distribution.StudentT(p + 3, p, p)
      result = dist.variance.sqrt()
