api: torch.Tensor.triangular_solve
description:
  zh: 以自身为右端项求解三角方程组；已弃用。
  en: Solves a triangular system with this tensor as the right-hand side; deprecated.
signature: (A, upper=True, transpose=False, unitriangular=False)
paddle:
  api: paddle.linalg.triangular_solve
  signature: (x, y, upper=True, transpose=False, unitriangular=False, name=None)
recipe: (paddle.linalg.triangular_solve(A, self, upper, transpose, unitriangular), A.clone())
params:
  - torch: A
    paddle: x
    note:
      zh: 系数矩阵，在 Paddle 中排在最前面。
      en: The coefficient matrix, which comes first in Paddle.
  - torch: upper
    paddle: upper
    note:
      zh: 系数矩阵是上三角还是下三角；另一半不会被读取。
      en: Whether the matrix is upper or lower triangular; the other half is not read.
  - torch: transpose
    paddle: transpose
    note:
      zh: 是否先转置系数矩阵。
      en: Whether to transpose the coefficient matrix first.
  - torch: unitriangular
    paddle: unitriangular
    note:
      zh: 是否把对角线元素都当作 1。
      en: Whether to take the diagonal as all ones.
  - paddle: y
    set: self
    note:
      zh: 方程组的右端项，即原来调用方法的 Tensor。
      en: The right-hand side, which is the tensor that the method was called on.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回 `(solution, cloned_coefficient)`，Paddle 只返回解。
    en: PyTorch returns `(solution, cloned_coefficient)` and Paddle only the solution.
prose:
  zh: 两边的参数顺序不同：Paddle 先接收系数矩阵，再接收右端项，其余参数依次排在后面。
  en: 'The order of the arguments differs: Paddle takes the coefficient matrix, then the right-hand side, then the rest.'
examples:
  - for: [returns]
    title:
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
        y = b.triangular_solve(a)[0]
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.triangular_solve(a, b)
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
    markdown: false
  - shared: unit_diagonal_gradient
    example:
      setup: |-
        a = torch.tensor([[2.0, 0.0], [1.0, 3.0]], requires_grad=True)
        b = torch.tensor([[1.0], [3.0]], requires_grad=True)
      torch: |-
        b.triangular_solve(a, upper=False, unitriangular=True)[0].sum().backward()
        result = a.grad
      paddle: |-
        paddle.linalg.triangular_solve(a, b, upper=False, unitriangular=True).sum().backward()
        result = a.grad
