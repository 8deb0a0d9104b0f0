api: torch.cholesky_solve
description:
  zh: 已知系数矩阵的 Cholesky 因子，求解线性方程组。
  en: Solves a linear system, given the Cholesky factor of its matrix.
signature: (input, input2, upper=False, *, out=None)
paddle:
  api: paddle.linalg.cholesky_solve
  signature: (x, y, upper=False, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 方程组的右端项，形状为 `(*, n, k)`。
      en: The right-hand sides, of shape `(*, n, k)`.
  - torch: input2
    paddle: y
    note:
      zh: 系数矩阵的 Cholesky 因子。
      en: The Cholesky factor of the coefficient matrix.
  - torch: upper
    paddle: upper
    note:
      zh: 传入的因子是否为上三角。
      en: Whether the factor given is upper triangular.
  - torch: out
examples:
  - for: [out]
    setup: |-
      factor = torch.tensor([[2.0, 0.0], [0.5, 1.5]])
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
      out = torch.empty(2, 2)
    torch: result = torch.cholesky_solve(b, factor, out=out)
    paddle: result = paddle.assign(paddle.linalg.cholesky_solve(b, factor), out)
probe:
  calls:
    - torch.cholesky_solve(sample(3, 2), torch.tensor([[4.0, 0.0, 0.0], [1.0, 3.0, 0.0], [0.5, 0.2, 2.0]]))
  inputs:
    input: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    input2: torch.tensor([[2.0, 0.0, 0.0], [0.5, 1.5, 0.0], [1.0, -0.5, 3.0]])
caveats:
  - shared: one_input_gradient_crash
    when:
      device: cpu
    example:
      setup: |-
        a = torch.tensor([[2.0, 0.0], [1.0, 3.0]])
        b = torch.tensor([[1.0, 2.0], [3.0, 5.0]], requires_grad=True)
      torch: |-
        y = torch.cholesky_solve(b, a)
        y.sin().sum().backward()
        result = b.grad
      paddle: |-
        y = paddle.linalg.cholesky_solve(b, a)
        y.sin().sum().backward()
        result = b.grad
  - shared: singular_factor
    example:
      torch: torch.cholesky_solve(torch.tensor([[0.0], [-1.0], [0.0]]), torch.tensor([[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0]]))
      paddle: paddle.linalg.cholesky_solve(paddle.to_tensor([[0.0], [-1.0], [0.0]]), paddle.to_tensor([[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0]]))
