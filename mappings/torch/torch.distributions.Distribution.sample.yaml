api: torch.distributions.Distribution.sample
description:
  zh: 从分布中抽取样本。
  en: Draws samples from the distribution.
signature: (sample_shape=...)
paddle:
  api: paddle.distribution.Distribution.sample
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
      draws = dist.sample(sample_shape=[3])
      result = list(draws.shape), draws.requires_grad
    paddle: |-
      dist = paddle.distribution.Normal(loc, scale)
      draws = dist.sample(shape=[3]).detach()
      result = list(draws.shape), draws.requires_grad
probe:
  skip:
    zh: 抽象方法，只能通过子类比较。
    en: An abstract method, which can only be compared through a subclass.
caveats:
  - note:
      zh: PyTorch 的样本不带梯度，Paddle 的 `Normal`、`LogNormal`、`Uniform` 和 `StudentT` 却会记录。照搬策略梯度一类的代码会得到错误的梯度而不报错。
      en: PyTorch's samples carry no gradient, but those of Paddle's `Normal`, `LogNormal`, `Uniform` and `StudentT` do. Copied policy-gradient code silently gets wrong gradients.
    if: isinstance(self, (torch.distributions.Normal, torch.distributions.LogNormal, torch.distributions.Uniform, torch.distributions.StudentT))
    inputs: [gradient]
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
    fix:
      result: result.detach()
