api: torch.mm
description:
  zh: 两个二维矩阵相乘。
  en: Multiplies two 2-D matrices.
signature: (input, mat2, *, out=None)
paddle:
  api: paddle.mm
  signature: (input, mat2, name=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 左矩阵，形状为 `(n, m)`。
      en: The left matrix, of shape `(n, m)`.
  - torch: mat2
    paddle: mat2
    note:
      zh: 右矩阵，形状为 `(m, p)`。
      en: The right matrix, of shape `(m, p)`.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([[0.5, 0.125], [0.75, 0.25]])
      out = torch.zeros_like(torch.mm(x, y))
    torch: result = torch.mm(x, y, out=out)
    paddle: result = paddle.assign(paddle.mm(x, y), out)
