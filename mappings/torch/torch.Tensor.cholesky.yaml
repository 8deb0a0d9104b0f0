api: torch.Tensor.cholesky
description:
  zh: 对称正定矩阵的 Cholesky 分解。
  en: The Cholesky factor of a symmetric positive-definite matrix.
signature: (upper=False)
paddle:
  api: paddle.Tensor.cholesky
  signature: (upper=False, name=None)
params:
  - torch: upper
    paddle: upper
    note:
      zh: 是否返回上三角因子，而不是下三角因子。
      en: Whether to return the upper factor instead of the lower.
probe:
  inputs:
    self: torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]])
caveats:
  - shared: no_complex_kernel
    when:
      device: cpu
    example:
      setup: a = torch.tensor([[4, 1j], [-1j, 3]])
      torch: result = a.cholesky()
      paddle: result = a.cholesky()
