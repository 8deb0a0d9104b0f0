api: torch.distributions.Wishart
description:
  zh: 正定矩阵上的威沙特分布。
  en: The Wishart distribution on positive definite matrices.
state: missing
reason:
  zh: Paddle 没有这个分布。自由度是整数 `n` 时，从均值为零、协方差相同的 `paddle.distribution.MultivariateNormal` 取 `n` 个样本排成 `x`，`x.T @ x` 就是一个样本。
  en: Paddle lacks this distribution. For a whole number `n` of degrees of freedom, stack `n` samples of a `paddle.distribution.MultivariateNormal` with zero mean and the same covariance as `x`; then `x.T @ x` is one sample.
signature: (df, covariance_matrix=None, precision_matrix=None, scale_tril=None, validate_args=None)
