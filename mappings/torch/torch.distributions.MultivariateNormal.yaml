api: torch.distributions.MultivariateNormal
description:
  zh: 多元正态分布。
  en: The multivariate normal distribution.
signature: (loc, covariance_matrix=None, precision_matrix=None, scale_tril=None, validate_args=None)
headline: [covariance_matrix]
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
  - title:
      zh: 只学习协方差
      en: Learning only the covariance
    setup: |-
      loc = torch.tensor([0.0, 1.0])
      tril = torch.tensor([[2.0, 0.0], [0.5, 1.0]], requires_grad=True)
      value = torch.tensor([1.0, -1.0])
    torch: |-
      torch.distributions.MultivariateNormal(loc, scale_tril=tril).log_prob(value).backward()
      result = tril.grad
    paddle: |-
      value = value.detach().requires_grad_()
      paddle.distribution.MultivariateNormal(loc, scale_tril=tril).log_prob(value).backward()
      result = tril.grad
probe:
  calls:
    - torch.distributions.MultivariateNormal(sample(3), covariance_matrix=torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]])).log_prob(sample(3))
caveats:
  - note:
      zh: 协方差需要梯度而 `loc` 和样本都不需要时，Paddle 的 `log_prob` 给协方差算出错误的梯度（每次运行还可能不同），而且不报错。
      en: When the covariance needs a gradient and neither `loc` nor the sample does, Paddle's `log_prob` silently gives the covariance a wrong gradient, which can change from run to run.
    inputs: [gradient]
    when:
      device: cpu
    example:
      torch: |-
        loc = torch.tensor([0.0])
        tril = torch.tensor([[2.0]], requires_grad=True)
        torch.distributions.MultivariateNormal(loc, scale_tril=tril).log_prob(torch.tensor([3.0])).backward()
        result = abs(tril.grad.item() - 0.625) < 1e-4  # 3**2 / 2**3 - 1 / 2
      paddle: |-
        loc = paddle.tensor([0.0])
        tril = paddle.tensor([[2.0]], requires_grad=True)
        paddle.distribution.MultivariateNormal(loc, scale_tril=tril).log_prob(paddle.tensor([3.0])).backward()
        result = abs(tril.grad.item() - 0.625) < 1e-4  # 3**2 / 2**3 - 1 / 2
    fix:
      result: with_covariance_gradient(result)
    unsteady:
      zh: 反向传播读取了从未写入的内存。
      en: The backward pass reads memory that was never written.
  - shared: no_stddev_or_mode
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.MultivariateNormal(p, p.diag())
        result = dist.stddev
      paddle: |-
        dist = paddle.distribution.MultivariateNormal(p, p.diag())
        result = dist.stddev
    remedy: |-
      dist = paddle.distribution.MultivariateNormal(p, p.diag())
      result = dist.variance.sqrt()
