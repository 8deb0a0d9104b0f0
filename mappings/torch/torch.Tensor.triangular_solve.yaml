api: torch.Tensor.triangular_solve
description:
  zh: 以自身为右端项求解三角方程组；已弃用。
  en: Solves a triangular system with this tensor as the right-hand side; deprecated.
signature: (A, upper=True, transpose=False, unitriangular=False)
prose:
  zh: '`paddle.linalg.triangular_solve` 先接收系数矩阵，再接收右端项，并且只返回解；`upper`、`transpose` 和 `unitriangular` 原样传入。'
  en: '`paddle.linalg.triangular_solve` takes the coefficient matrix first, then the right-hand side, and returns only the solution. Pass `upper`, `transpose` and `unitriangular` unchanged.'
examples:
  - title:
      zh: 常见写法
      en: The usual call
    setup: |-
      a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
    torch: result = b.triangular_solve(a).solution
    paddle: result = paddle.linalg.triangular_solve(a, b)
  - title:
      zh: 保留两个返回值
      en: Keeping both results
    setup: |-
      a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
    torch: result = b.triangular_solve(a, upper=True, transpose=True, unitriangular=True)
    paddle: result = paddle.linalg.triangular_solve(a, b, upper=True, transpose=True, unitriangular=True), a.clone()
