api: torch.distributions.TransformedDistribution
description:
  zh: 对一个分布的样本依次施加变换所得的分布。
  en: The distribution of another's samples after a series of transforms.
signature: (base_distribution, transforms, validate_args=None)
paddle:
  api: paddle.distribution.TransformedDistribution
  signature: (base, transforms)
params:
  - torch: base_distribution
    paddle: base
    note:
      zh: 变换之前的分布。
      en: The distribution before the transforms.
  - torch: transforms
    paddle: transforms
    differs: type
    note:
      zh: 依次施加的变换；PyTorch 还接受不放在列表里的单个变换。
      en: The transforms, in order; PyTorch also takes a single one outside a list.
    convert: list(transforms) if isinstance(transforms, (list, tuple)) else [transforms]
  - torch: validate_args
examples:
  - for: [transforms]
    setup: |-
      loc = torch.tensor([0.0, 1.0])
      scale = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, -0.5])
    torch: |-
      base = torch.distributions.Normal(loc, scale)
      dist = torch.distributions.TransformedDistribution(base, torch.distributions.TanhTransform())
      result = dist.log_prob(value)
    paddle: |-
      base = paddle.distribution.Normal(loc, scale)
      dist = paddle.distribution.TransformedDistribution(base, [paddle.distribution.TanhTransform()])
      result = dist.log_prob(value)
probe:
  inputs:
    base_distribution: torch.distributions.Normal(torch.tensor([0.0, 1.0]), torch.tensor([0.5, 2.0]))
    transforms: '[torch.distributions.ExpTransform()]'
    forward: torch.tensor([0.3, 1.5])
caveats:
  - note:
      zh: 调用 `cdf` 或 `icdf` 时，Paddle 报错：它没有实现这两个方法。用基础分布和各个变换自己计算。
      en: Calling `cdf` or `icdf` raises an error in Paddle, which implements neither. Compute them from the base distribution and the transforms.
    inputs: [member-read]
    members: [cdf, icdf]
