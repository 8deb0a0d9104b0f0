api: torch.cholesky
description:
  zh: 对称正定矩阵的 Cholesky 分解；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: The Cholesky decomposition of a symmetric positive-definite matrix. Current PyTorch has removed it; this page is for old code.
signature: (input, upper=False, *, out=None)
paddle:
  api: paddle.linalg.cholesky
  signature: (x, upper=False, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 对称正定矩阵，可以带批量维。
      en: A symmetric positive-definite matrix, or a batch of them.
  - torch: upper
    paddle: upper
    note:
      zh: 是否返回上三角因子，而不是下三角因子。
      en: Whether to return the upper factor instead of the lower.
  - torch: out
examples:
  - title:
      zh: 旧写法 `torch.cholesky(a, upper=True)`
      en: Formerly `torch.cholesky(a, upper=True)`
    setup: a = torch.tensor([[4.0, 1.0], [1.0, 3.0]])
    torch: result = torch.linalg.cholesky(a, upper=True)
    paddle: result = paddle.linalg.cholesky(a, upper=True)
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.zeros(2, 2)
    torch: result = torch.cholesky(x, out=out)
    paddle: result = paddle.assign(paddle.linalg.cholesky(x), out)
    skip:
      zh: 新版 PyTorch 已移除此 API。
      en: Current PyTorch no longer has this API.
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.zeros(2, 2)
    torch: result = torch.linalg.cholesky(x, out=out)
    paddle: result = paddle.assign(paddle.linalg.cholesky(x), out)
    title:
      zh: 用取代它的函数核对
      en: Checked with its successor
caveats:
  - note:
      zh: 在新版 PyTorch 中核对结果时，请用取代它的 `torch.linalg.cholesky`；旧的调用只会报错。
      en: To check results in current PyTorch, use its successor, `torch.linalg.cholesky`; the old call only raises.
    when:
      torch: absent
  - shared: no_complex_kernel
    when:
      device: cpu
    example:
      setup: a = torch.tensor([[4, 1j], [-1j, 3]])
      torch: result = torch.linalg.cholesky(a)
      paddle: result = paddle.linalg.cholesky(a)
