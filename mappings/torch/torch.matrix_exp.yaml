api: torch.matrix_exp
description:
  zh: 方阵的矩阵指数，而不是逐元素的指数。
  en: The matrix exponential of a square matrix, not the element-wise one.
signature: (input)
paddle:
  api: paddle.linalg.matrix_exp
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 方阵，可以带批量维。
      en: A square matrix, or a batch of them.
examples:
  - setup: a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    torch: result = torch.matrix_exp(a)
    paddle: result = paddle.linalg.matrix_exp(a)
probe:
  inputs:
    input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]) / 4
