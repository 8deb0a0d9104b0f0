api: torch.distributions.Dirichlet
description:
  zh: 狄利克雷分布，样本是和为 1 的概率向量。
  en: The Dirichlet distribution over vectors of probabilities that sum to 1.
signature: (concentration, validate_args=None)
paddle:
  api: paddle.distribution.Dirichlet
  signature: (concentration)
params:
  - torch: concentration
    paddle: concentration
    note:
      zh: 各分量的浓度，须为正，排在最后一维。
      en: The positive concentration of each component, along the last dimension.
  - torch: validate_args
examples:
  - setup: |-
      concentration = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 0.7])
    torch: |-
      dist = torch.distributions.Dirichlet(concentration)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Dirichlet(concentration)
      result = dist.log_prob(value), dist.entropy()
probe:
  calls:
    - torch.distributions.Dirichlet(sample(2)).log_prob(torch.tensor([0.25, 0.75]))
caveats:
  - note:
      zh: Paddle 的这个分布没有实现 `rsample`、`stddev` 和 `mode`。标准差请写成 `variance.sqrt()`；需要重参数化梯度的代码不能直接迁移。
      en: Paddle's class does not implement `rsample`, `stddev` or `mode`. Write the deviation as `variance.sqrt()`; code that needs reparameterised gradients does not carry over.
    inputs: [member-read]
    members: [rsample, stddev, mode]
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.Dirichlet(p)
        result = dist.stddev
      paddle: |-
        dist = paddle.distribution.Dirichlet(p)
        result = dist.stddev
    remedy: |-
      dist = paddle.distribution.Dirichlet(p)
      result = dist.variance.sqrt()
