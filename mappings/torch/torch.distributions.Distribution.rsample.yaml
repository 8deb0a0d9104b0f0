api: torch.distributions.Distribution.rsample
description:
  zh: 用重参数化方法抽取样本，使梯度能传回分布的参数。
  en: Draws reparameterised samples, through which gradients reach the parameters.
signature: (sample_shape=...)
paddle:
  api: paddle.distribution.Distribution.rsample
  signature: (shape=[])
params:
  - torch: sample_shape
    paddle: shape
    same_default: true
    note:
      zh: 要抽取的样本排成的形状，位于结果的最前面。
      en: The shape of the draws, which comes first in the result.
examples:
  - setup: |-
      loc = torch.tensor([0.0, 1.0], requires_grad=True)
      scale = torch.tensor([0.5, 2.0], requires_grad=True)
    torch: |-
      dist = torch.distributions.Normal(loc, scale)
      dist.rsample(sample_shape=[3]).sum().backward()
      result = loc.grad
    paddle: |-
      dist = paddle.distribution.Normal(loc, scale)
      dist.rsample(shape=[3]).sum().backward()
      result = loc.grad
probe:
  skip:
    zh: 抽象方法，只能通过子类比较。
    en: An abstract method, which can only be compared through a subclass.
caveats:
  - note:
      zh: Paddle 的 `Beta`、`Dirichlet`、`Independent`、`StudentT` 和 `Uniform` 没有实现这个方法，调用会报错。不需要梯度时改用 `sample`。
      en: Paddle's `Beta`, `Dirichlet`, `Independent`, `StudentT` and `Uniform` do not implement it, and raise. Where no gradient is needed, use `sample`.
    if: isinstance(self, (torch.distributions.Beta, torch.distributions.Dirichlet, torch.distributions.Independent, torch.distributions.StudentT, torch.distributions.Uniform))
    signs: [Beta, Dirichlet, Independent, StudentT, Uniform]
    example:
      setup: |-
        a = torch.tensor([2.0, 0.5])
        b = torch.tensor([3.0, 1.5])
      torch: |-
        dist = torch.distributions.Beta(a, b)
        result = dist.rsample().shape
      paddle: |-
        dist = paddle.distribution.Beta(a, b)
        result = dist.rsample().shape
  - note:
      zh: Paddle 的 `Gamma` 和 `Chi2` 不把梯度传给形状参数，也不报错。要学习这个参数，只能改用基于 `log_prob` 的损失。
      en: Paddle's `Gamma` and `Chi2` pass no gradient to the shape parameter, and raise nothing. To learn that parameter, use a loss built on `log_prob`.
    if: isinstance(self, (torch.distributions.Gamma, torch.distributions.Chi2))
    inputs: [gradient]
    signs: [Gamma, Chi2]
    example:
      setup: |-
        concentration = torch.tensor([2.0, 3.0], requires_grad=True)
        rate = torch.tensor([0.5, 2.0], requires_grad=True)
      torch: |-
        dist = torch.distributions.Gamma(concentration, rate)
        dist.rsample().sum().backward()
        result = concentration.grad is None
      paddle: |-
        dist = paddle.distribution.Gamma(concentration, rate)
        dist.rsample().sum().backward()
        result = concentration.grad is None
