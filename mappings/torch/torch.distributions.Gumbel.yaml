api: torch.distributions.Gumbel
description:
  zh: 耿贝尔分布，常用来描述极大值。
  en: The Gumbel distribution, often used for maxima.
signature: (loc, scale, validate_args=None)
paddle:
  api: paddle.distribution.Gumbel
  signature: (loc, scale)
params:
  - torch: loc
    paddle: loc
    note:
      zh: 位置参数，即众数。
      en: The location, which is the mode.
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
      dist = torch.distributions.Gumbel(loc, scale)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Gumbel(loc, scale)
      result = dist.log_prob(value), dist.entropy()
caveats:
  - note:
      zh: 取值比 `loc` 小约 5 个 `scale` 或更多时（float64 下约 7 个），Paddle 的 `log_prob` 下溢为 `-inf`，梯度是 NaN，而 PyTorch 仍是有限值。
      en: Some 5 scales or more below `loc` (about 7 in float64), Paddle's `log_prob` underflows to `-inf` with a NaN gradient, while PyTorch's stays finite.
    inputs: [large, boundary, double, gradient]
    example:
      setup: |-
        loc = torch.tensor([2.5])
        scale = torch.tensor([0.3])
        value = torch.tensor([0.9])
      torch: |-
        dist = torch.distributions.Gumbel(loc, scale)
        result = dist.log_prob(value)
      paddle: |-
        dist = paddle.distribution.Gumbel(loc, scale)
        result = dist.log_prob(value)
    fix:
      call: GumbelLikeTorch
  - note:
      zh: Paddle 的这个分布没有实现 `icdf` 和 `mode`。前者改用 `loc - scale * (-value.log()).log()`，后者就是 `dist.loc`。
      en: Paddle’s class does not implement `icdf` or `mode`. For the first use `loc - scale * (-value.log()).log()`; the second is `dist.loc`.
    inputs: [member-read]
    members: [icdf, mode]
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.Gumbel(p, p)
        result = dist.mode
      paddle: |-
        dist = paddle.distribution.Gumbel(p, p)
        result = dist.mode
    remedy: |-
      dist = paddle.distribution.Gumbel(p, p)
      result = dist.loc
  - note:
      zh: '`loc` 需要梯度而 `scale` 是 Python 数值时，Paddle 在 CPU 上的反向传播会使进程崩溃（段错误）。'
      en: Where `loc` needs a gradient and `scale` is a Python number, Paddle’s backward pass on a CPU crashes the process with a segmentation fault.
    if: torch.is_tensor(loc) != torch.is_tensor(scale)
    inputs: [gradient]
    example:
      setup: |-
        loc = torch.tensor([0.5, 1.0], requires_grad=True)
        value = torch.tensor([0.2, 1.5])
      torch: |-
        torch.distributions.Gumbel(loc, 2.0).log_prob(value).sum().backward()
        result = loc.grad
      paddle: |-
        paddle.distribution.Gumbel(loc, 2.0).log_prob(value).sum().backward()
        result = loc.grad
    fix:
      call: GumbelLikeTorch
