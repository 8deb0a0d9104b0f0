api: torch.mv
description:
  zh: 矩阵乘以向量。
  en: Multiplies a matrix by a vector.
signature: (input, vec, *, out=None)
paddle:
  api: paddle.mv
  signature: (x, vec, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 形状为 `(n, m)` 的矩阵。
      en: The matrix, of shape `(n, m)`.
  - torch: vec
    paddle: vec
    note:
      zh: 长度为 `m` 的向量。
      en: The vector, of length `m`.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([0.25, 0.5])
      out = torch.empty(2)
    torch: result = torch.mv(x, y, out=out)
    paddle: result = paddle.assign(paddle.mv(x, y), out)
probe:
  calls:
    - torch.mv(sample(2, 3), sample(3))
