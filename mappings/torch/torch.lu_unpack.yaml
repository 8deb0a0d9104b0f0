api: torch.lu_unpack
description:
  zh: 把紧凑形式的 LU 分解展开成 P、L、U 三个矩阵。
  en: Expands a compact LU factorisation into the matrices P, L and U.
signature: (LU_data, LU_pivots, unpack_data=True, unpack_pivots=True, *, out=None)
paddle:
  api: paddle.linalg.lu_unpack
  signature: (x, y, unpack_ludata=True, unpack_pivots=True, name=None)
params:
  - torch: LU_data
    paddle: x
    note:
      zh: '`lu_factor` 得到的合存的 L 和 U。'
      en: The packed L and U from `lu_factor`.
  - torch: LU_pivots
    paddle: y
    note:
      zh: '`lu_factor` 得到的主元，从 1 开始编号。'
      en: The pivots from `lu_factor`, counted from 1.
  - torch: unpack_data
    paddle: unpack_ludata
    note:
      zh: 是否展开 L 和 U。
      en: Whether to expand L and U.
  - torch: unpack_pivots
    paddle: unpack_pivots
    note:
      zh: 是否把主元展开成置换矩阵 P。
      en: Whether to expand the pivots into the permutation matrix P.
  - torch: out
returns:
  action: rewrite
  note:
    zh: PyTorch 返回具名元组 `(P, L, U)`；Paddle 返回顺序相同的普通元组，只能解包或按下标取值。
    en: PyTorch returns the named tuple `(P, L, U)`. Paddle returns a plain tuple in the same order, so unpack or index it.
examples:
  - for: [returns]
    setup: lu, pivots = torch.linalg.lu_factor(torch.tensor([[1.0, 2.0], [3.0, 4.0]]))
    torch: |-
      parts = torch.lu_unpack(lu, pivots)
      result = parts.P, parts.L, parts.U
    paddle: result = paddle.linalg.lu_unpack(lu, pivots)
  - for: [out]
    setup: |-
      lu, pivots = torch.linalg.lu_factor(torch.tensor([[1.0, 2.0], [3.0, 4.0]]))
      out = [torch.zeros_like(part) for part in torch.lu_unpack(lu, pivots)]
    torch: result = torch.lu_unpack(lu, pivots, out=out)
    paddle: |-
      parts = paddle.linalg.lu_unpack(lu, pivots)
      result = [paddle.assign(part, place) for part, place in zip(parts, out)]
probe:
  inputs:
    LU_data: torch.linalg.lu_factor(torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]))[0]
    LU_pivots: torch.linalg.lu_factor(torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]))[1]
  fixed: LU_pivots
