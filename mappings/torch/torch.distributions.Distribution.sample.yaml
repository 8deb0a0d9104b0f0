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
  - torch: |-
      dist = torch.distributions.Normal(torch.zeros([2]), torch.ones([2]))
      result = list(dist.sample([3]).shape)
    paddle: |-
      dist = paddle.distribution.Normal(paddle.zeros([2]), paddle.ones([2]))
      result = list(dist.sample([3]).shape)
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
      zh: '`Normal`、`LogNormal`、`Uniform` 或 `StudentT` 的参数需要梯度时，Paddle 的样本带有梯度，PyTorch 的不带，策略梯度一类的代码会得到错误的梯度而不报错。'
      en: When a `Normal`, `LogNormal`, `Uniform` or `StudentT` has parameters that need gradients, Paddle's samples carry them and PyTorch's do not, so policy-gradient code silently gets wrong gradients.
    if: isinstance(self, (torch.distributions.Normal, torch.distributions.LogNormal, torch.distributions.Uniform, torch.distributions.StudentT))
    inputs: [gradient]
    signs: [Normal, LogNormal, Uniform, StudentT]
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
