api: torch.distributions.LowRankMultivariateNormal
description:
  zh: 协方差为低秩矩阵加对角矩阵的多元正态分布。
  en: The multivariate normal whose covariance is a low-rank plus a diagonal matrix.
signature: (loc, cov_factor, cov_diag, validate_args=None)
recipe: paddle.distribution.MultivariateNormal(loc, cov_factor @ cov_factor.mT + paddle.diag_embed(cov_diag))
examples:
  - note:
      zh: 这样会构造完整的协方差矩阵，维数很高时更慢、更占内存。
      en: This builds the full covariance, which costs more time and memory in many dimensions.
    setup: |-
      loc = torch.tensor([0.0, 1.0])
      factor = torch.tensor([[1.0], [0.5]])
      diagonal = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.LowRankMultivariateNormal(loc, factor, diagonal)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.MultivariateNormal(loc, factor @ factor.mT + paddle.diag_embed(diagonal))
      result = dist.log_prob(value), dist.entropy()
caveats:
  - note:
      zh: 只有协方差需要梯度时，Paddle 的 `MultivariateNormal.log_prob` 在 CPU 上会算出错误的梯度，且不报错。让样本也需要梯度即可避开。
      en: Where only the covariance needs a gradient, Paddle’s `MultivariateNormal.log_prob` on a CPU silently computes a wrong one. Have the sample require a gradient too.
    inputs: [gradient]
    when:
      device: cpu
