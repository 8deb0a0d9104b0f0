api: torch.distributions.Weibull
description:
  zh: 韦布尔分布。
  en: The Weibull distribution.
signature: (scale, concentration, validate_args=None)
recipe: WeibullLikeTorch(scale, concentration)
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
caveats:
  - note:
      zh: 用 `TransformedDistribution` 直接组合出的分布没有 `mean`、`variance` 和 `entropy`，使用时会报错。
      en: A distribution composed with a plain `TransformedDistribution` has no `mean`, `variance` or `entropy`, and raises.
    inputs: [member-read]
    example:
      setup: scale, shape = torch.tensor([0.5, 2.0]), torch.tensor([3.0, 4.0])
      torch: result = torch.distributions.Weibull(scale, shape).mean
      paddle: |-
        dist = paddle.distribution.TransformedDistribution(
            paddle.distribution.Exponential(paddle.ones_like(scale)),
            [
                paddle.distribution.PowerTransform(1 / shape),
                paddle.distribution.AffineTransform(paddle.zeros_like(scale), scale),
            ],
        )
        result = dist.mean
    avoided: true
