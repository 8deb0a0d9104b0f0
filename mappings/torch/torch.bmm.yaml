api: torch.bmm
description:
  zh: 对两批矩阵逐对做矩阵乘法，不广播。
  en: Multiplies two batches of matrices pair by pair, without broadcasting.
signature: (input, mat2, *, out=None)
paddle:
  api: paddle.bmm
  signature: (x, y, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 一批左矩阵，形状为 `(b, n, m)`。
      en: The batch of left matrices, of shape `(b, n, m)`.
  - torch: mat2
    paddle: y
    keyword_alias: true
    note:
      zh: 一批右矩阵，形状为 `(b, m, p)`。
      en: The batch of right matrices, of shape `(b, m, p)`.
  - torch: out
    paddle: out
probe:
  calls:
    - torch.bmm(sample(2, 2, 3), sample(2, 3, 2))
