api: torch.inverse
description:
  zh: 方阵的逆。
  en: The inverse of a square matrix.
signature: (input, *, out=None)
paddle:
  api: paddle.inverse
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 可逆的方阵，可以带批量维。
      en: An invertible matrix, or a batch of them.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.zeros_like(x)
    torch: result = torch.inverse(x, out=out)
    paddle: result = paddle.assign(paddle.inverse(x), out)
probe:
  inputs:
    input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
