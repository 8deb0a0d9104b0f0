api: torch.linalg.ldl_solve
description:
  zh: 用 LDL 分解的结果解线性方程组。
  en: Solves a linear system from its LDL factorisation.
signature: (LD, pivots, B, *, hermitian=False, out=None)
prose:
  zh: Paddle 没有 LDL 分解。解方程时改用 LU 分解，它同样适用于不定矩阵；但它读取整个矩阵，而 PyTorch 只读下三角，两边的因子也不能混用。
  en: Paddle has no LDL factorisation. To solve systems use LU, which also takes indefinite matrices. It reads the whole matrix where PyTorch reads the lower triangle, and the factors are not interchangeable.
examples:
  - setup: |-
      a = torch.tensor([[1.0, 2.0, 0.0], [2.0, -3.0, 1.0], [0.0, 1.0, 4.0]])
      b = torch.tensor([[1.0], [2.0], [3.0]])
    torch: |-
      factors, pivots = torch.linalg.ldl_factor(a)
      result = torch.linalg.ldl_solve(factors, pivots, b)
    paddle: |-
      factors, pivots = paddle.linalg.lu(a)
      result = paddle.linalg.lu_solve(b, factors, pivots)
