api: torch.triangular_solve
description:
  zh: 求解系数矩阵为三角阵的线性方程组；已弃用。
  en: Solves a triangular system; deprecated.
signature: (input, A, upper=True, transpose=False, unitriangular=False, *, out=None)
paddle:
  api: paddle.linalg.triangular_solve
  signature: (x, y, upper=True, transpose=False, unitriangular=False, name=None)
recipe: (paddle.linalg.triangular_solve(A, input, upper, transpose, unitriangular), A.clone())
prose:
  zh: 两者的参数顺序不同：Paddle 的系数矩阵在前、右端项在后。
  en: 'The order of the arguments differs: Paddle takes the matrix before the right-hand side.'
params:
  - torch: input
    paddle: y
    note:
      zh: 方程组的右端项，形状为 `(*, n, k)`。
      en: The right-hand sides, of shape `(*, n, k)`.
  - torch: A
    paddle: x
    note:
      zh: 三角形的系数矩阵。
      en: The triangular coefficient matrix.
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
  - torch: out
    note:
      zh: 一组已有的 Tensor，依次接收各个结果，其内容会被覆盖。
      en: A tuple of existing tensors that receive the results in turn; their contents are overwritten.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回 `(solution, cloned_coefficient)`，Paddle 只返回解。
    en: PyTorch returns `(solution, cloned_coefficient)` and Paddle only the solution.
examples:
  - for: [returns]
    setup: |-
      a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
    torch: result = torch.triangular_solve(b, a).solution
    paddle: result = paddle.linalg.triangular_solve(a, b)
  - title:
      zh: 转置与单位对角线
      en: Transposed, with a unit diagonal
    setup: |-
      a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
    torch: result = torch.triangular_solve(b, a, transpose=True, unitriangular=True).solution
    paddle: result = paddle.linalg.triangular_solve(a, b, transpose=True, unitriangular=True)
  - for: [out]
    setup: |-
      a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
      out = [torch.empty(2, 2), torch.empty(2, 2)]
    torch: result = torch.triangular_solve(b, a, out=out)
    paddle: result = paddle.assign(paddle.linalg.triangular_solve(a, b), out[0]), paddle.assign(a, out[1])
probe:
  calls:
    - torch.triangular_solve(sample(3, 2), torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]]))
  inputs:
    input: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    A: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
caveats:
  - note:
      zh: 右端项和系数矩阵都是方阵时，照搬两者的顺序不报错，解却是错的。请把系数矩阵传给 `x`，右端项传给 `y`。
      en: If the right-hand side and the matrix are both square, keeping their order gives a wrong solution with no error. Pass the matrix as `x` and the right-hand side as `y`.
    example:
      setup: |-
        a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
        b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
      torch: result = torch.triangular_solve(b, a)[0]
      paddle: result = paddle.linalg.triangular_solve(b, a)
    avoided: true
  - shared: triangular_matrix_gradient
    when:
      device: cpu
    example:
      setup: |-
        a = torch.tensor([[2.0, 1.0], [0.0, 3.0]], requires_grad=True)
        b = torch.tensor([[1.0, 2.0], [3.0, 5.0]])
      torch: |-
        y = torch.triangular_solve(b, a)[0]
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
      torch: result = torch.triangular_solve(b, a).solution
      paddle: result = paddle.linalg.triangular_solve(a, b).solution
    remedy: result = paddle.linalg.triangular_solve(a, b)
    markdown: false
  - shared: unit_diagonal_gradient
    example:
      setup: |-
        a = torch.tensor([[2.0, 0.0], [1.0, 3.0]], requires_grad=True)
        b = torch.tensor([[1.0], [3.0]], requires_grad=True)
      torch: |-
        torch.triangular_solve(b, a, upper=False, unitriangular=True)[0].sum().backward()
        result = a.grad
      paddle: |-
        paddle.linalg.triangular_solve(a, b, upper=False, unitriangular=True).sum().backward()
        result = a.grad
