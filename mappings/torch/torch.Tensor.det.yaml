api: torch.Tensor.det
description:
  zh: 方阵的行列式。
  en: The determinant of a square matrix.
signature: ()
paddle:
  api: paddle.linalg.det
  signature: (x, name=None)
examples:
  - setup: a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    torch: result = a.det()
    paddle: result = paddle.linalg.det(a)
probe:
  inputs:
    self: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
