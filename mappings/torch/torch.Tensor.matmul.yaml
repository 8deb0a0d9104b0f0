api: torch.Tensor.matmul
description:
  zh: 矩阵乘法，最后两维之前的批量维可以广播。
  en: The matrix product, broadcasting the batch dimensions before the last two.
signature: (other)
paddle:
  api: paddle.Tensor.matmul
  signature: (y, transpose_x=False, transpose_y=False, name=None, *, out=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 右操作数；一维时当作列向量。
      en: The right operand; a 1-D one acts as a column vector.
  - paddle: transpose_x
    note:
      zh: 相乘前是否交换左操作数的最后两维。
      en: Whether to swap the last two dimensions of the left operand first.
  - paddle: transpose_y
    note:
      zh: 相乘前是否交换右操作数的最后两维。
      en: Whether to swap the last two dimensions of the right operand first.
  - paddle: out
caveats:
  - shared: integer_product_rounded
    when:
      device: cpu
    example:
      setup: a, b = torch.tensor([[16777217, 3]]), torch.tensor([[6], [1]])
      torch: result = a.matmul(b)
      paddle: result = a.matmul(b)
