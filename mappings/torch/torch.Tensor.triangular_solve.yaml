api: torch.Tensor.triangular_solve
description:
  zh: 以自身为右端项求解三角方程组；已弃用。
  en: Solves a triangular system with this tensor as the right-hand side; deprecated.
signature: (A, upper=True, transpose=False, unitriangular=False)
recipe: (paddle.linalg.triangular_solve(A, self, upper, transpose, unitriangular), A.clone())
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
probe:
  calls:
    - sample(3, 2).triangular_solve(torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]]))
caveats:
  - shared: triangular_matrix_gradient
    when:
      device: cpu
    example:
      setup: |-
        a = torch.tensor([[2.0, 1.0], [0.0, 3.0]], requires_grad=True)
        b = torch.tensor([[1.0, 2.0], [3.0, 5.0]])
      torch: |-
        y = b.triangular_solve(a).solution
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.triangular_solve(a, b)
        y.sin().sum().backward()
        result = a.grad
    remedy: |-
      b_copy = b.detach()
      b_copy.stop_gradient = False
      y = paddle.linalg.triangular_solve(a, b_copy)
      y.sin().sum().backward()
      result = a.grad
  - shared: plain_tuple_result
    note:
      zh: 按名字读取 `.solution` 等字段时会报错：Paddle 没有这个具名元组。去掉 `.solution`，直接使用求出的解即可。
      en: 'Reading a field such as `.solution` raises: Paddle has no such named tuple. Drop `.solution` and use the solution itself.'
    example:
      setup: |-
        a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
        b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
      torch: result = b.triangular_solve(a).solution
      paddle: result = paddle.linalg.triangular_solve(a, b).solution
    remedy: result = paddle.linalg.triangular_solve(a, b)
