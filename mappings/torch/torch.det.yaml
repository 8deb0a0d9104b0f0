api: torch.det
description:
  zh: 方阵的行列式。
  en: The determinant of a square matrix.
signature: (input)
paddle:
  api: paddle.linalg.det
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 方阵，可以带批量维。
      en: A square matrix, or a batch of them.
examples:
  - setup: a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    torch: result = torch.det(a)
    paddle: result = paddle.linalg.det(a)
probe:
  inputs:
    input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
