api: torch.distributions.HalfCauchy
description:
  zh: 半柯西分布，即以 0 为中心的柯西变量的绝对值。
  en: 'The half-Cauchy distribution: the absolute value of a Cauchy variable centred on 0.'
signature: (scale, validate_args=None)
examples:
  - note:
      zh: 对非负的 `value`，密度是以 0 为中心的完整分布的两倍；采样时对 Paddle 的样本取绝对值。
      en: For a non-negative `value`, the density is twice that of the whole distribution centred on 0. To sample, take the absolute value of Paddle’s samples.
    setup: |-
      scale = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.HalfCauchy(scale)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Cauchy(paddle.zeros_like(scale), scale)
      result = dist.log_prob(value) + math.log(2), dist.entropy() - math.log(2)
