api: torch.distributions.LowRankMultivariateNormal
description:
  zh: 协方差为低秩矩阵加对角矩阵的多元正态分布。
  en: The multivariate normal whose covariance is a low-rank plus a diagonal matrix.
signature: (loc, cov_factor, cov_diag, validate_args=None)
recipe: paddle.distribution.MultivariateNormal(loc, cov_factor @ cov_factor.mT + cov_diag.unsqueeze(-1) * paddle.eye(cov_diag.shape[-1], dtype=cov_diag.dtype))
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
      zh: 只有协方差需要梯度时，Paddle 的 `MultivariateNormal.log_prob` 在 CPU 上会算出错误的梯度，且不报错。
      en: Where only the covariance needs a gradient, Paddle’s `MultivariateNormal.log_prob` on a CPU silently computes a wrong one.
    inputs: [gradient]
    when:
      device: cpu
    fix:
      result: with_covariance_gradient(result)
    unsteady:
      zh: 反向传播读取了从未写入的内存。
      en: The backward pass reads memory that was never written.
  - shared: non_finite_spread
    example:
      torch: torch.distributions.LowRankMultivariateNormal(torch.tensor([[0.9, float('inf'), 0.8], [0.3, 0.2, 0.4], [0.1, 0.7, 0.6]]), torch.tensor([[0.5, 0.3, 0.9], [0.8, 0.2, 0.7], [0.6, 0.4, 0.1]]), torch.tensor([[0.2, 0.4, 0.1], [0.3, 0.6, 0.5], [0.8, 0.9, 0.7]])).log_prob(torch.tensor([[0.6, 0.8, 0.1], [0.2, 0.3, 0.7], [0.5, 0.9, 0.4]]))
      paddle: paddle.distribution.MultivariateNormal(paddle.to_tensor([[0.9, float('inf'), 0.8], [0.3, 0.2, 0.4], [0.1, 0.7, 0.6]]), paddle.to_tensor([[0.5, 0.3, 0.9], [0.8, 0.2, 0.7], [0.6, 0.4, 0.1]]) @ paddle.to_tensor([[0.5, 0.3, 0.9], [0.8, 0.2, 0.7], [0.6, 0.4, 0.1]]).mT + paddle.diag_embed(paddle.to_tensor([[0.2, 0.4, 0.1], [0.3, 0.6, 0.5], [0.8, 0.9, 0.7]]))).log_prob(paddle.to_tensor([[0.6, 0.8, 0.1], [0.2, 0.3, 0.7], [0.5, 0.9, 0.4]]))
