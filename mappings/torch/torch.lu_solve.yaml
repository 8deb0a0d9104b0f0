api: torch.lu_solve
description:
  zh: 已知系数矩阵的 LU 分解，求解线性方程组。
  en: Solves a linear system, given the LU factorisation of its matrix.
signature: (input, LU_data, LU_pivots, *, out=None)
paddle:
  api: paddle.linalg.lu_solve
  signature: (b, lu, pivots, trans='N', name=None)
params:
  - torch: input
    paddle: b
    note:
      zh: 方程组的右端项，形状为 `(*, n, k)`。
      en: The right-hand sides, of shape `(*, n, k)`.
  - torch: LU_data
    paddle: lu
    note:
      zh: '`lu_factor` 得到的合存的 L 和 U。'
      en: The packed L and U from `lu_factor`.
  - torch: LU_pivots
    paddle: pivots
    note:
      zh: '`lu_factor` 得到的主元，从 1 开始编号。'
      en: The pivots from `lu_factor`, counted from 1.
  - torch: out
  - paddle: trans
    note:
      zh: "`'N'` 求解原方程组，`'T'` 先转置系数矩阵。"
      en: "`'N'` solves the system as it is; `'T'` transposes the matrix first."
examples:
  - for: [out]
    setup: |-
      lu, pivots = torch.linalg.lu_factor(torch.tensor([[1.0, 2.0], [3.0, 4.0]]))
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
      out = torch.empty(2, 2)
    torch: result = torch.lu_solve(b, lu, pivots, out=out)
    paddle: result = paddle.assign(paddle.linalg.lu_solve(b, lu, pivots), out)
caveats:
  - shared: singular_factor
    example:
      torch: torch.lu_solve(torch.tensor([[0.0], [-1.0], [0.0]]), torch.tensor([[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0]]), torch.tensor([2, 3, 3], dtype=torch.int32))
      paddle: paddle.linalg.lu_solve(paddle.to_tensor([[0.0], [-1.0], [0.0]]), paddle.to_tensor([[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0]]), paddle.to_tensor([2, 3, 3], dtype=paddle.int32))
  - shared: non_finite_spread
    example:
      torch: torch.lu_solve(torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]]), torch.tensor([[3.0, float('nan'), 2.0], [0.16666667, 4.1666665, 2.6666667], [0.33333334, 0.56, -1.6600001]]), torch.tensor([2, 3, 3], dtype=torch.int32))
      paddle: paddle.linalg.lu_solve(paddle.to_tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]]), paddle.to_tensor([[3.0, float('nan'), 2.0], [0.16666667, 4.1666665, 2.6666667], [0.33333334, 0.56, -1.6600001]]), paddle.to_tensor([2, 3, 3], dtype=paddle.int32))
probe:
  calls:
    - torch.lu_solve(sample(3, 2), torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]]), torch.tensor([2, 3, 3], dtype=torch.int32))
  inputs:
    input: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    LU_data: torch.linalg.lu_factor(torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]))[0]
    LU_pivots: torch.linalg.lu_factor(torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]))[1]
  fixed: LU_pivots
