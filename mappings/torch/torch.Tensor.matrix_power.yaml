api: torch.Tensor.matrix_power
description:
  zh: 方阵的整数次幂。
  en: An integer power of a square matrix.
signature: (n)
paddle:
  api: paddle.Tensor.matrix_power
  signature: (n, name=None)
params:
  - torch: n
    paddle: n
    note:
      zh: 指数；0 得到单位阵，负数表示先求逆。
      en: The exponent; 0 gives the identity, and a negative one inverts first.
probe:
  inputs:
    self: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
    n: '2'
