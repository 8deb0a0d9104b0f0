api: torch.linalg.solve_triangular
description:
  zh: 求解系数矩阵为三角阵的线性方程组。
  en: Solves a linear system with a triangular matrix.
signature: (input, B, *, upper, left=True, unitriangular=False, out=None)
paddle:
  api: paddle.linalg.triangular_solve
  signature: (x, y, upper=True, transpose=False, unitriangular=False, name=None)
recipe: paddle.linalg.triangular_solve(input, B, upper, False, unitriangular) if left else paddle.linalg.triangular_solve(input, B.mT, upper, True, unitriangular).mT
params:
  - torch: input
    paddle: x
    note:
      zh: 三角形的系数矩阵。
      en: The triangular coefficient matrix.
  - torch: B
    paddle: y
    note:
      zh: 方程组的右端项，形状为 `(*, n, k)`。
      en: The right-hand sides, of shape `(*, n, k)`.
  - torch: upper
    paddle: upper
    note:
      zh: 系数矩阵是上三角还是下三角；另一半不会被读取。
      en: Whether the matrix is upper or lower triangular; the other half is not read.
  - torch: left
    action: rewrite
    note:
      zh: 为真时求解 `AX = B`，否则求解 `XA = B`。
      en: True solves `AX = B`, false `XA = B`.
  - torch: unitriangular
    paddle: unitriangular
    note:
      zh: 是否把对角线元素都当作 1。
      en: Whether to take the diagonal as all ones.
  - torch: out
  - paddle: transpose
    note:
      zh: 是否先转置系数矩阵。
      en: Whether to transpose the coefficient matrix first.
examples:
  - title:
      zh: 常见写法
      en: The usual call
    setup: |-
      a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
    torch: result = torch.linalg.solve_triangular(a, b, upper=True)
    paddle: result = paddle.linalg.triangular_solve(a, b, upper=True)
  - for: [left]
    title:
      zh: 求解 `XA = B`
      en: Solving `XA = B`
    setup: |-
      a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
    torch: result = torch.linalg.solve_triangular(a, b, upper=True, left=False)
    paddle: result = paddle.linalg.triangular_solve(a, b.mT, upper=True, transpose=True).mT
  - for: [out]
    setup: |-
      a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
      out = torch.empty(2, 2)
    torch: result = torch.linalg.solve_triangular(a, b, upper=True, out=out)
    paddle: result = paddle.assign(paddle.linalg.triangular_solve(a, b, upper=True), out)
probe:
  calls:
    - torch.linalg.solve_triangular(torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]]), sample(3, 2), upper=True)
  inputs:
    input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
    B: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    upper: 'True'
caveats:
  - shared: triangular_matrix_gradient
    when:
      device: cpu
    example:
      setup: |-
        a = torch.tensor([[2.0, 1.0], [0.0, 3.0]], requires_grad=True)
        b = torch.tensor([[1.0, 2.0], [3.0, 5.0]])
      torch: |-
        y = torch.linalg.solve_triangular(a, b, upper=True)
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.triangular_solve(a, b)
        y.sin().sum().backward()
        result = a.grad
  - shared: unit_diagonal_gradient
    example:
      setup: |-
        a = torch.tensor([[2.0, 0.0], [1.0, 3.0]], requires_grad=True)
        b = torch.tensor([[1.0], [3.0]], requires_grad=True)
      torch: |-
        torch.linalg.solve_triangular(a, b, upper=False, unitriangular=True).sum().backward()
        result = a.grad
      paddle: |-
        paddle.linalg.triangular_solve(a, b, upper=False, unitriangular=True).sum().backward()
        result = a.grad
