api: torch.distributions.Pareto
description:
  zh: 第一型帕累托分布。
  en: The Pareto distribution of type I.
signature: (scale, alpha, validate_args=None)
recipe: paddle.distribution.TransformedDistribution(paddle.distribution.Exponential(1.0 * alpha), [paddle.distribution.ExpTransform(), paddle.distribution.AffineTransform(paddle.zeros([]), scale if paddle.is_tensor(scale) else paddle.to_tensor(float(scale)))])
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
      zh: 对组合出的分布读取 `mean`、`variance` 或调用 `entropy` 时，Paddle 会报错。请按公式自己计算，如均值是 `alpha * scale / (alpha - 1)`。
      en: Asking the composed distribution for `mean`, `variance` or `entropy` raises in Paddle; compute them by formula, such as `alpha * scale / (alpha - 1)` for the mean.
    inputs: [later-use]
    example:
      setup: scale, shape = torch.tensor([0.5, 2.0]), torch.tensor([3.0, 4.0])
      torch: result = torch.distributions.Pareto(scale, shape).mean
      paddle: |-
        dist = paddle.distribution.TransformedDistribution(
            paddle.distribution.Exponential(shape),
            [paddle.distribution.ExpTransform(), paddle.distribution.AffineTransform(paddle.zeros_like(scale), scale)],
        )
        result = dist.mean
    remedy: result = shape * scale / (shape - 1)
