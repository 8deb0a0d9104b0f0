api: torch.distributions.MultivariateNormal
description:
  zh: 多元正态分布。
  en: The multivariate normal distribution.
signature: (loc, covariance_matrix=None, precision_matrix=None, scale_tril=None, validate_args=None)
paddle:
  api: paddle.distribution.MultivariateNormal
  signature: (loc, covariance_matrix=None, precision_matrix=None, scale_tril=None)
params:
  - torch: loc
    paddle: loc
    note:
      zh: 均值向量。
      en: The mean vector.
  - torch: covariance_matrix
    paddle: covariance_matrix
    note:
      zh: 正定的协方差矩阵；三种矩阵只能给出一种。
      en: The positive-definite covariance; give only one of the three matrices.
  - torch: precision_matrix
    paddle: precision_matrix
    note:
      zh: 协方差矩阵的逆。
      en: The inverse of the covariance.
  - torch: scale_tril
    paddle: scale_tril
    note:
      zh: 协方差矩阵的下三角 Cholesky 因子。
      en: The lower Cholesky factor of the covariance.
  - torch: validate_args
examples:
  - setup: |-
      loc = torch.tensor([0.0, 1.0])
      tril = torch.tensor([[2.0, 0.0], [0.5, 1.0]])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.MultivariateNormal(loc, scale_tril=tril)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.MultivariateNormal(loc, scale_tril=tril)
      result = dist.log_prob(value), dist.entropy()
caveats:
  - note:
      zh: Paddle 的这个分布没有实现 `stddev` 和 `mode`。
      en: Paddle's class does not implement `stddev` or `mode`.
