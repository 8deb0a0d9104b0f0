api: torch.cholesky
description:
  zh: 对称正定矩阵的 Cholesky 分解。
  en: The Cholesky factor of a symmetric positive-definite matrix.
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
    torch: result = torch.linalg.cholesky(x, out=out)
    paddle: result = paddle.assign(paddle.linalg.cholesky(x), out)
caveats:
  - note:
      zh: 新版 PyTorch 已移除此 API，调用会报错，所以示例中写的是取代它的 `torch.linalg.cholesky`。旧代码仍按本页转写。
      en: PyTorch has dropped this API, and calling it raises, so the examples use its successor, `torch.linalg.cholesky`. Old code converts as this page says.
    when:
      torch: absent
  - shared: no_complex_kernel
    when:
      device: cpu
    example:
      setup: a = torch.tensor([[4, 1j], [-1j, 3]])
      torch: result = torch.linalg.cholesky(a)
      paddle: result = paddle.linalg.cholesky(a)
