api: torch.distributions.PositiveDefiniteTransform
description:
  zh: 把任意方阵变成正定矩阵。
  en: Turns any square matrix into a positive-definite one.
signature: (cache_size=0)
prose:
  zh: 正变换取下三角，对角线取指数，再乘以自身的转置；逆变换先做 Cholesky 分解，再对对角线取对数。
  en: The transform takes the lower triangle, exponentiates its diagonal and multiplies it by its transpose. The inverse takes the Cholesky factor and the logarithm of its diagonal.
examples:
  - setup: x = torch.tensor([[0.5, -1.0], [1.5, 0.2]])
    torch: |-
      t = torch.distributions.PositiveDefiniteTransform()
      y = t(x)
      result = y, t.inv(y)
    paddle: |-
      lower = x.tril(-1) + paddle.diag_embed(x.diagonal(axis1=-2, axis2=-1).exp())
      y = lower @ lower.mT
      factor = paddle.linalg.cholesky(y)
      result = y, factor.tril(-1) + paddle.diag_embed(factor.diagonal(axis1=-2, axis2=-1).log())
