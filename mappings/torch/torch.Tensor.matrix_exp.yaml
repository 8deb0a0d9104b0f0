api: torch.Tensor.matrix_exp
description:
  zh: 方阵的矩阵指数，而不是逐元素的指数。
  en: The matrix exponential of a square matrix, not the element-wise one.
signature: ()
paddle:
  api: paddle.linalg.matrix_exp
  signature: (x, name=None)
examples:
  - setup: a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    torch: result = a.matrix_exp()
    paddle: result = paddle.linalg.matrix_exp(a)
probe:
  inputs:
    self: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]) / 4
