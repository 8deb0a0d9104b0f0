api: torch.distributions.InverseGamma
description:
  zh: 逆伽马分布，即伽马变量的倒数。
  en: 'The inverse gamma distribution: the reciprocal of a gamma variable.'
signature: (concentration, rate, validate_args=None)
examples:
  - setup: |-
      concentration = torch.tensor([2.0, 3.0])
      rate = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.InverseGamma(concentration, rate)
      result = dist.log_prob(value)
    paddle: |-
      dist = paddle.distribution.Gamma(concentration, rate)
      result = dist.log_prob(1 / value) - 2 * value.log()
