api: torch.distributions.Weibull
description:
  zh: 韦布尔分布。
  en: The Weibull distribution.
signature: (scale, concentration, validate_args=None)
examples:
  - setup: |-
      scale = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
      concentration = torch.tensor([2.0, 3.0])
    torch: |-
      dist = torch.distributions.Weibull(scale, concentration)
      result = dist.log_prob(value)
    paddle: |-
      dist = paddle.distribution.TransformedDistribution(
          paddle.distribution.Exponential(paddle.ones_like(scale)),
          [
              paddle.distribution.PowerTransform(1 / concentration),
              paddle.distribution.AffineTransform(paddle.zeros_like(scale), scale),
          ],
      )
      result = dist.log_prob(value)
