api: torch.Tensor.lu_solve
description:
  zh: 已知系数矩阵的 LU 分解，求解线性方程组。
  en: Solves a linear system, given the LU factorisation of its matrix.
signature: (LU_data, LU_pivots)
paddle:
  api: paddle.linalg.lu_solve
  signature: (b, lu, pivots, trans='N', name=None)
params:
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
  - paddle: trans
    note:
      zh: "`'N'` 求解原方程组，`'T'` 先转置系数矩阵。"
      en: "`'N'` solves the system as it is; `'T'` transposes the matrix first."
examples:
  - setup: |-
      lu, pivots = torch.linalg.lu_factor(torch.tensor([[1.0, 2.0], [3.0, 4.0]]))
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
    torch: result = b.lu_solve(lu, pivots)
    paddle: result = paddle.linalg.lu_solve(b, lu, pivots)
caveats:
  - shared: singular_factor
    example:
      torch: torch.tensor([[0.0], [-1.0], [0.0]]).lu_solve(torch.tensor([[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0]]), torch.tensor([2, 3, 3], dtype=torch.int32))
      paddle: paddle.linalg.lu_solve(paddle.to_tensor([[0.0], [-1.0], [0.0]]), paddle.to_tensor([[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0]]), paddle.to_tensor([2, 3, 3], dtype=paddle.int32))
  - shared: non_finite_spread
    example:
      torch: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]]).lu_solve(torch.tensor([[3.0, float('nan'), 2.0], [0.16666667, 4.1666665, 2.6666667], [0.33333334, 0.56, -1.6600001]]), torch.tensor([2, 3, 3], dtype=torch.int32))
      paddle: paddle.linalg.lu_solve(paddle.to_tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]]), paddle.to_tensor([[3.0, float('nan'), 2.0], [0.16666667, 4.1666665, 2.6666667], [0.33333334, 0.56, -1.6600001]]), paddle.to_tensor([2, 3, 3], dtype=paddle.int32))
probe:
  calls:
    - sample(3, 2).lu_solve(torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]]), torch.tensor([2, 3, 3], dtype=torch.int32))
  inputs:
    self: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    LU_data: torch.linalg.lu_factor(torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]))[0]
    LU_pivots: torch.linalg.lu_factor(torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]))[1]
  fixed: LU_pivots
