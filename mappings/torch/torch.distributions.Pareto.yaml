api: torch.distributions.Pareto
description:
  zh: 第一型帕累托分布。
  en: The Pareto distribution of type I.
signature: (scale, alpha, validate_args=None)
recipe: ParetoLikeTorch(scale, alpha)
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
caveats:
  - note:
      zh: 用 `TransformedDistribution` 直接组合出的分布没有 `mean`、`variance` 和 `entropy`，使用时会报错。
      en: A distribution composed with a plain `TransformedDistribution` has no `mean`, `variance` or `entropy`, and raises.
    inputs: [member-read]
    example:
      setup: scale, shape = torch.tensor([0.5, 2.0]), torch.tensor([3.0, 4.0])
      torch: result = torch.distributions.Pareto(scale, shape).mean
      paddle: |-
        dist = paddle.distribution.TransformedDistribution(
            paddle.distribution.Exponential(shape),
            [paddle.distribution.ExpTransform(), paddle.distribution.AffineTransform(paddle.zeros_like(scale), scale)],
        )
        result = dist.mean
    avoided: true
