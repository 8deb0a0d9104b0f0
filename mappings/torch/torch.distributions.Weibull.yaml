api: torch.distributions.Weibull
description:
  zh: 韦布尔分布。
  en: The Weibull distribution.
signature: (scale, concentration, validate_args=None)
recipe: paddle.distribution.TransformedDistribution(paddle.distribution.Exponential(paddle.ones([]) + 0 * scale * concentration), [paddle.distribution.PowerTransform(paddle.ones([]) / concentration), paddle.distribution.AffineTransform(paddle.zeros([]), scale if paddle.is_tensor(scale) else paddle.to_tensor(float(scale)))])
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
      zh: 对组合出的分布读取 `mean`、`variance` 或调用 `entropy` 时，Paddle 会报错。请按公式自己计算，如均值是 `scale * paddle.lgamma(1 + 1 / concentration).exp()`。
      en: Asking the composed distribution for `mean`, `variance` or `entropy` raises in Paddle; compute them by formula, such as `scale * paddle.lgamma(1 + 1 / concentration).exp()` for the mean.
    inputs: [later-use]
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
    remedy: result = scale * paddle.lgamma(1 + 1 / shape).exp()
