api: torch.lstsq
description:
  zh: 求线性方程组的最小二乘解；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: Solves a linear system by least squares. Recent PyTorch has removed it; this page is for old code.
signature: (input, A)
paddle:
  api: paddle.linalg.lstsq
  signature: (x, y, rcond=None, driver=None, name=None)
params:
  - torch: input
    paddle: y
    note:
      zh: 方程组的右端项。
      en: The right-hand side.
  - torch: A
    paddle: x
    note:
      zh: 系数矩阵。
      en: The coefficient matrix.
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
  zh: 两边的参数顺序相反：旧写法把右端项放在前面，Paddle 把系数矩阵放在前面。
  en: 'The order of the arguments is reversed: the old call has the right-hand side first, and Paddle the coefficient matrix.'
examples:
  - for: [returns]
    note:
      zh: 旧结果只有前 `a.shape[1]` 行是解；Paddle 直接返回解，不必截取。
      en: Only the first `a.shape[1]` rows of the old result are the solution; Paddle returns just those.
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
      b = torch.tensor([[1.0], [2.0], [4.0]])
    torch: result = torch.lstsq(b, a).solution[:a.shape[1]]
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
      zh: 在新版 PyTorch 中调用它只会报错，对照结果时请改用 `torch.linalg.lstsq(A, input)`。
      en: In recent PyTorch a call only raises; to compare results, use `torch.linalg.lstsq(A, input)`.
    when:
      torch: absent
