api: torch.Tensor.cholesky_solve
description:
  zh: 已知系数矩阵的 Cholesky 因子，求解线性方程组。
  en: Solves a linear system, given the Cholesky factor of its matrix.
signature: (input2, upper=False)
paddle:
  api: paddle.Tensor.cholesky_solve
  signature: (y, upper=False, name=None)
params:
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
probe:
  calls:
    - sample(3, 2).cholesky_solve(torch.tensor([[4.0, 0.0, 0.0], [1.0, 3.0, 0.0], [0.5, 0.2, 2.0]]))
  inputs:
    self: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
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
        y = b.cholesky_solve(a)
        y.sin().sum().backward()
        result = b.grad
      paddle: |-
        y = b.cholesky_solve(a)
        y.sin().sum().backward()
        result = b.grad
  - shared: singular_factor
    example:
      torch: torch.tensor([[0.0], [-1.0], [0.0]]).cholesky_solve(torch.tensor([[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0]]))
      paddle: paddle.to_tensor([[0.0], [-1.0], [0.0]]).cholesky_solve(paddle.to_tensor([[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0]]))
