api: torch.linalg.cholesky
description:
  zh: 对称正定矩阵的 Cholesky 分解。
  en: The Cholesky factor of a symmetric positive-definite matrix.
signature: (input, *, upper=False, out=None)
paddle:
  api: paddle.linalg.cholesky
  signature: (x, upper=False, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 对称正定矩阵，可以带批量维。
      en: A symmetric positive-definite matrix, or a batch of them.
  - torch: upper
    paddle: upper
    note:
      zh: 是否返回上三角因子，而不是下三角因子。
      en: Whether to return the upper factor instead of the lower.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.zeros(2, 2)
    torch: result = torch.linalg.cholesky(x, out=out)
    paddle: result = paddle.assign(paddle.linalg.cholesky(x), out)
probe:
  inputs:
    input: torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]])
caveats:
  - shared: no_complex_kernel
    when:
      device: cpu
    example:
      setup: a = torch.tensor([[4, 1j], [-1j, 3]])
      torch: result = torch.linalg.cholesky(a)
      paddle: result = paddle.linalg.cholesky(a)
    fix:
      call: complex_cholesky
