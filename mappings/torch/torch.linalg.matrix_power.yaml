api: torch.linalg.matrix_power
description:
  zh: 方阵的整数次幂。
  en: An integer power of a square matrix.
signature: (input, n, *, out=None)
paddle:
  api: paddle.linalg.matrix_power
  signature: (x, n, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 方阵，可以带批量维。
      en: A square matrix, or a batch of them.
  - torch: n
    paddle: n
    note:
      zh: 指数；0 得到单位阵，负数表示先求逆。
      en: The exponent; 0 gives the identity, and a negative one inverts first.
  - torch: out
examples:
  - for: [out]
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
      out = torch.empty(2, 2)
    torch: result = torch.linalg.matrix_power(a, 3, out=out)
    paddle: result = paddle.assign(paddle.linalg.matrix_power(a, 3), out)
probe:
  inputs:
    input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
    n: '2'
