api: torch.Tensor.lstsq
description:
  zh: 求线性方程组的最小二乘解；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: Solves a linear system by least squares. Recent PyTorch has removed it; this page is for old code.
signature: (A)
prose:
  zh: '`b.lstsq(a)` 不能照抄：Paddle 把系数矩阵写在前面，照搬顺序会解出另一个方程组，转写时要交换两者。'
  en: 'Do not copy `b.lstsq(a)`: Paddle takes the coefficients first and would solve another system, so swap the two.'
examples:
  - note:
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
alternatives:
  - api: paddle.Tensor.lstsq
    note:
      zh: 同样要交换，写成 `a.lstsq(b)`。
      en: 'Swap them here too: `a.lstsq(b)`.'
