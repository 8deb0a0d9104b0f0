api: torch.linalg.det
description:
  zh: 方阵的行列式。
  en: The determinant of a square matrix.
signature: (A, *, out=None)
paddle:
  api: paddle.linalg.det
  signature: (x, name=None)
params:
  - torch: A
    paddle: x
    note:
      zh: 方阵，可以带批量维。
      en: A square matrix, or a batch of them.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.zeros(())
    torch: result = torch.linalg.det(x, out=out)
    paddle: result = paddle.assign(paddle.linalg.det(x), out)
probe:
  inputs:
    A: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
