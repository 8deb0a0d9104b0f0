api: torch.lstsq
description:
  zh: 求线性方程组的最小二乘解；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: Solves a linear system by least squares. Recent PyTorch has removed it; this page is for old code.
signature: (input, A)
prose:
  zh: 旧函数把右端项写在前面，`paddle.linalg.lstsq` 则把系数矩阵写在前面，转写时要交换两个参数。
  en: The old function takes the right-hand side first and `paddle.linalg.lstsq` the coefficients, so swap the two arguments.
examples:
  - note:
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
