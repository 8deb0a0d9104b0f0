api: torch.Tensor.inverse
description:
  zh: 方阵的逆。
  en: The inverse of a square matrix.
signature: ()
paddle:
  api: paddle.Tensor.inverse
  signature: (name=None)
probe:
  inputs:
    self: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
