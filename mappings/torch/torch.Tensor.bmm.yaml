api: torch.Tensor.bmm
description:
  zh: 对两批矩阵逐对做矩阵乘法，不广播。
  en: Multiplies two batches of matrices pair by pair, without broadcasting.
signature: (mat2)
paddle:
  api: paddle.Tensor.bmm
  signature: (y, name=None, *, out=None)
params:
  - torch: mat2
    paddle: y
    keyword_alias: true
    note:
      zh: 一批右矩阵，形状为 `(b, m, p)`。
      en: The batch of right matrices, of shape `(b, m, p)`.
  - paddle: out
caveats:
  - shared: empty_batched_product
    if: input.shape[-1] == 0
    fix:
      call: paddle.matmul
probe:
  calls:
    - sample(2, 2, 3).bmm(sample(2, 3, 2))
    - torch.zeros(1, 2, 0).bmm(torch.zeros(1, 0, 2))
