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
      zh: 这种写法在只有协方差需要梯度时会算出错误的梯度，避开的办法见 `torch.distributions.MultivariateNormal`。
      en: This recipe gives a wrong gradient when only the covariance needs one; see `torch.distributions.MultivariateNormal` for the way round.
    inputs: [gradient]
    when:
      device: cpu
