api: torch.linalg.solve
description:
  zh: 求解系数矩阵为可逆方阵的线性方程组。
  en: Solves a linear system with an invertible square matrix.
signature: (A, B, *, left=True, out=None)
paddle:
  api: paddle.linalg.solve
  signature: (x, y, left=True, name=None, *, out=None)
params:
  - torch: A
    paddle: x
    keyword_alias: true
    note:
      zh: 系数矩阵，可以带批量维。
      en: The coefficient matrix, or a batch of them.
  - torch: B
    paddle: y
    keyword_alias: true
    note:
      zh: 右端项，可以是向量或矩阵。
      en: The right-hand side, a vector or a matrix.
  - torch: left
    paddle: left
    note:
      zh: 为真时求解 `AX = B`，否则求解 `XA = B`。
      en: True solves `AX = B`, false `XA = B`.
  - torch: out
    paddle: out
examples:
  - title:
      zh: 复数方程组
      en: A complex system
    setup: |-
      a = torch.tensor([[1 + 2j, 2 - 1j], [0.5j, 3 + 0j]])
      b = torch.tensor([[1 + 0j], [2j]])
    torch: result = torch.linalg.solve(a, b)
    paddle: result = paddle.linalg.lu_solve(b, *paddle.linalg.lu(a))
probe:
  inputs:
    A: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
    B: torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]])
caveats:
  - shared: no_complex_kernel
    when:
      device: cpu
    example:
      setup: |-
        a = torch.tensor([[1 + 2j, 2 - 1j], [0.5j, 3 + 0j]])
        b = torch.tensor([[1 + 0j], [2j]])
      torch: result = torch.linalg.solve(a, b)
      paddle: result = paddle.linalg.solve(a, b)
    fix:
      call: complex_solve
  - shared: one_input_gradient_crash
    when:
      device: cpu
    example:
      setup: |-
        a = torch.tensor([[2.0, 0.0], [1.0, 3.0]])
        b = torch.tensor([[1.0, 2.0], [3.0, 5.0]], requires_grad=True)
      torch: |-
        y = torch.linalg.solve(a, b)
        y.sin().sum().backward()
        result = b.grad
      paddle: |-
        y = paddle.linalg.solve(a, b)
        y.sin().sum().backward()
        result = b.grad
  - shared: empty_vector_sides
    example:
      setup: a, b = torch.zeros(2, 0, 0), torch.zeros(2, 0)
      torch: result = torch.linalg.solve(a, b).sum(-1)
      paddle: result = paddle.linalg.solve(a, b).sum(-1)
