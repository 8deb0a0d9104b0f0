api: torch.distributions.Pareto
description:
  zh: 第一型帕累托分布。
  en: The Pareto distribution of type I.
signature: (scale, alpha, validate_args=None)
examples:
  - setup: |-
      scale = torch.tensor([0.5, 2.0])
      alpha = torch.tensor([2.0, 3.0])
      value = torch.tensor([1.0, 2.5])
    torch: |-
      dist = torch.distributions.Pareto(scale, alpha)
      result = dist.log_prob(value)
    paddle: |-
      dist = paddle.distribution.TransformedDistribution(
          paddle.distribution.Exponential(alpha),
          [paddle.distribution.ExpTransform(), paddle.distribution.AffineTransform(paddle.zeros_like(scale), scale)],
      )
      result = dist.log_prob(value)
