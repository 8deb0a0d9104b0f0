api: torch.linalg.lu_solve
description:
  zh: 已知系数矩阵的 LU 分解，求解线性方程组。
  en: Solves a linear system, given the LU factorisation of its matrix.
signature: (LU, pivots, B, *, left=True, adjoint=False, out=None)
paddle:
  api: paddle.linalg.lu_solve
  signature: (b, lu, pivots, trans='N', name=None)
recipe: paddle.linalg.lu_solve(B, LU, pivots, 'T' if adjoint else 'N') if left else paddle.linalg.lu_solve(B.mT, LU, pivots, 'N' if adjoint else 'T').mT
prose:
  zh: 两者的参数顺序不同：Paddle 的右端项在最前，即 `(b, lu, pivots)`。
  en: 'The order of the arguments differs: Paddle takes the right-hand side first, as in `(b, lu, pivots)`.'
params:
  - torch: LU
    paddle: lu
    note:
      zh: '`lu_factor` 得到的合存的 L 和 U。'
      en: The packed L and U from `lu_factor`.
  - torch: pivots
    paddle: pivots
    note:
      zh: '`lu_factor` 得到的主元，从 1 开始编号。'
      en: The pivots from `lu_factor`, counted from 1.
  - torch: B
    paddle: b
    note:
      zh: 方程组的右端项，形状为 `(*, n, k)`。
      en: The right-hand sides, of shape `(*, n, k)`.
  - torch: left
    action: rewrite
    note:
      zh: 为真时求解 `AX = B`，否则求解 `XA = B`。
      en: True solves `AX = B`, false `XA = B`.
  - torch: adjoint
    paddle: trans
    same_default: true
    note:
      zh: 是否改用系数矩阵的共轭转置；Paddle 只转置，复数的 `lu` 要先取共轭。
      en: Whether to use the conjugate transpose of the coefficients. Paddle only transposes, so conjugate a complex `lu` first.
    convert: "'T' if adjoint else 'N'"
  - torch: out
examples:
  - for: [adjoint]
    setup: |-
      lu, pivots = torch.linalg.lu_factor(torch.tensor([[1.0, 2.0], [3.0, 4.0]]))
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
    torch: result = torch.linalg.lu_solve(lu, pivots, b, adjoint=True)
    paddle: result = paddle.linalg.lu_solve(b, lu, pivots, trans='T')
  - for: [left]
    title:
      zh: 求解 `XA = B`
      en: Solving `XA = B`
    setup: |-
      lu, pivots = torch.linalg.lu_factor(torch.tensor([[1.0, 2.0], [3.0, 4.0]]))
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
    torch: result = torch.linalg.lu_solve(lu, pivots, b, left=False)
    paddle: result = paddle.linalg.lu_solve(b.mT, lu, pivots, trans='T').mT
  - for: [out]
    setup: |-
      lu, pivots = torch.linalg.lu_factor(torch.tensor([[1.0, 2.0], [3.0, 4.0]]))
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
      out = torch.empty(2, 2)
    torch: result = torch.linalg.lu_solve(lu, pivots, b, out=out)
    paddle: result = paddle.assign(paddle.linalg.lu_solve(b, lu, pivots), out)
  - title:
      zh: 对转置方程组求导
      en: Differentiating the transposed system
    setup: |-
      a = torch.tensor([[4.0, 1.0], [2.0, 3.0]], requires_grad=True)
      b = torch.tensor([[1.0, 2.0], [3.0, 5.0]])
    torch: |-
      y = torch.linalg.lu_solve(*torch.linalg.lu_factor(a), b, adjoint=True)
      y.sin().sum().backward()
      result = a.grad
    paddle: |-
      y = paddle.linalg.lu_solve(b, *paddle.linalg.lu(a.mT))
      y.sin().sum().backward()
      result = a.grad
probe:
  calls:
    - torch.linalg.lu_solve(torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]]), torch.tensor([2, 3, 3], dtype=torch.int32), sample(3, 2))
  inputs:
    LU: torch.linalg.lu_factor(torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]))[0]
    pivots: torch.linalg.lu_factor(torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]))[1]
    B: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
  fixed: pivots
caveats:
  - note:
      zh: LU 是复数且 `adjoint=True` 时 Paddle 的结果不同，也不报错：即使传 `trans='C'`，它也只转置而不取共轭。
      en: "For a complex LU with `adjoint=True`, Paddle silently gives other values: even `trans='C'` transposes without conjugating."
    if: adjoint
    inputs: [complex]
    example:
      setup: |-
        a = torch.tensor([[1 + 2j, 2 - 1j], [0.5j, 3 + 0j]])
        lu, pivots = torch.linalg.lu_factor(a)
        b = torch.tensor([[1 + 0j], [2j]])
      torch: result = torch.linalg.lu_solve(lu, pivots, b, adjoint=True)
      paddle: result = paddle.linalg.lu_solve(b, lu, pivots, trans='C')
    fix:
      arguments:
        LU: LU.conj()
  - note:
      zh: "`trans='T'` 时，Paddle 传给 LU 的梯度与 PyTorch 不同，且不报错。"
      en: With `trans='T'`, Paddle silently gives the LU factors another gradient than PyTorch does.
    if: adjoint == left
    inputs: [gradient]
    example:
      setup: |-
        a = torch.tensor([[4.0, 1.0], [2.0, 3.0]], requires_grad=True)
        b = torch.tensor([[1.0, 2.0], [3.0, 5.0]])
      torch: |-
        lu, pivots = torch.linalg.lu_factor(a)
        y = torch.linalg.lu_solve(lu, pivots, b, adjoint=True)
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.lu_solve(b, *paddle.linalg.lu(a), trans='T')
        y.sin().sum().backward()
        result = a.grad
    fix:
      call: lu_solve_by_triangles
  - shared: non_finite_spread
    example:
      torch: torch.linalg.lu_solve(torch.tensor([[3.0, float('nan'), 2.0], [0.16666667, 4.1666665, 2.6666667], [0.33333334, 0.56, -1.6600001]]), torch.tensor([2, 3, 3], dtype=torch.int32), torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]]))
      paddle: paddle.linalg.lu_solve(lu=paddle.to_tensor([[3.0, float('nan'), 2.0], [0.16666667, 4.1666665, 2.6666667], [0.33333334, 0.56, -1.6600001]]), pivots=paddle.to_tensor([2, 3, 3], dtype=paddle.int32), b=paddle.to_tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]]))
