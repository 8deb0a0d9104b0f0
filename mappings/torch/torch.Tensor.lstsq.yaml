api: torch.Tensor.lstsq
description:
  zh: 求线性方程组的最小二乘解；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: Solves a linear system by least squares. Recent PyTorch has removed it; this page is for old code.
signature: (A)
paddle:
  api: paddle.linalg.lstsq
  signature: (x, y, rcond=None, driver=None, name=None)
params:
  - torch: A
    paddle: x
    note:
      zh: 系数矩阵，在 Paddle 中排在最前面。
      en: The coefficient matrix, which comes first in Paddle.
  - paddle: y
    set: self
    note:
      zh: 方程组的右端项，即原来调用方法的 Tensor。
      en: The right-hand side, which is the tensor that the method was called on.
  - paddle: rcond
    note:
      zh: 相对于最大奇异值的阈值，更小的奇异值视为 0。
      en: Singular values below this fraction of the largest count as 0.
  - paddle: driver
    note:
      zh: 使用哪个 LAPACK 例程。
      en: The LAPACK routine to use.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回 `(solution, QR)`；Paddle 返回解、残差、秩和奇异值。
    en: PyTorch returns `(solution, QR)`; Paddle the solution, residuals, rank and singular values.
prose:
  zh: '`b.lstsq(a)` 不能照搬：Paddle 的同名方法把自身当作系数矩阵，会解出另一个方程组；要沿用它须交换参数顺序，写成 `a.lstsq(b)`。'
  en: '`b.lstsq(a)` cannot be copied: Paddle''s method of this name takes its own tensor for the coefficient matrix, and solves another system; to keep it, swap the order and write `a.lstsq(b)`.'
examples:
  - for: [returns]
    note:
      zh: 旧结果只有前 `a.shape[1]` 行是解；Paddle 直接返回解，不必截取。
      en: Only the first `a.shape[1]` rows of the old result are the solution; Paddle returns just those.
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
      b = torch.tensor([[1.0], [2.0], [4.0]])
    torch: result = b.lstsq(a).solution[:a.shape[1]]
    paddle: result = paddle.linalg.lstsq(a, b)[0]
    skip:
      zh: 新版 PyTorch 已移除这个 API。
      en: Recent PyTorch has removed this API.
  - title:
      zh: 与取代它的 `torch.linalg.lstsq` 对照
      en: Against its successor, `torch.linalg.lstsq`
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
      b = torch.tensor([[1.0], [2.0], [4.0]])
    torch: result = torch.linalg.lstsq(a, b).solution
    paddle: result = paddle.linalg.lstsq(a, b)[0]
caveats:
  - note:
      zh: 在新版 PyTorch 中调用它只会报错，对照结果时请改用 `torch.linalg.lstsq(a, b)`。
      en: In recent PyTorch a call only raises; to compare results, use `torch.linalg.lstsq(a, b)`.
    when:
      torch: absent
