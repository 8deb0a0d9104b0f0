api: torch.distributions.MixtureSameFamily
description:
  zh: 由同一类分布加权组成的混合分布。
  en: A weighted mixture of distributions of one family.
signature: (mixture_distribution, component_distribution, validate_args=None)
prose:
  zh: 对数密度等于各分量的对数密度加上对数权重，再做 `logsumexp`。下面以高斯混合为例。
  en: The log-density is the `logsumexp` of each component's log-density plus its log-weight, shown here for a Gaussian mixture.
examples:
  - title:
      zh: 高斯混合的对数密度
      en: The log-density of a Gaussian mixture
    setup: |-
      logits = torch.tensor([0.2, -1.0])
      loc = torch.tensor([0.0, 1.0])
      scale = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      weights = torch.distributions.Categorical(logits=logits)
      dist = torch.distributions.MixtureSameFamily(weights, torch.distributions.Normal(loc, scale))
      result = dist.log_prob(value)
    paddle: |-
      parts = paddle.distribution.Normal(loc, scale).log_prob(value.unsqueeze(-1))
      result = paddle.logsumexp(parts + F.log_softmax(logits, axis=-1), axis=-1)
