api: torch.linalg.vector_norm
description:
  zh: 把指定维度上的元素当作一个向量，求它的范数。
  en: The norm of the elements in the chosen dimensions, taken as one vector.
signature: (input, ord=2, dim=None, keepdim=False, *, dtype=None, out=None)
paddle:
  api: paddle.linalg.vector_norm
  signature: (x, p=2.0, axis=None, keepdim=False, name=None, *, dtype=None, out=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求范数的 Tensor。
      en: The tensor whose norm is taken.
  - torch: ord
    paddle: p
    keyword_alias: true
    note:
      zh: 范数的阶；0 统计非零元素，`inf` 取最大绝对值。
      en: The order of the norm; 0 counts non-zeros and `inf` takes the largest magnitude.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 在哪些维度上求范数，默认是全部。
      en: The dimensions to take the norm over; by default all.
  - torch: keepdim
    paddle: keepdim
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算前先把输入转成这个数据类型。
      en: The data type to which the input is cast first.
  - torch: out
    paddle: out
caveats:
  - shared: norm_of_scalar_along_dim
    example:
      setup: x = torch.tensor(-5.0)
      torch: result = torch.linalg.vector_norm(x, dim=0)
      paddle: result = paddle.linalg.vector_norm(x, axis=0)
  - shared: extreme_norm_skips_nan
    if: ord in (math.inf, -math.inf)
    example:
      setup: x = torch.tensor([math.nan, -7.0])
      torch: result = torch.linalg.vector_norm(x, math.inf)
      paddle: result = paddle.linalg.vector_norm(x, math.inf)
  - shared: long_total_drifts
    when: {device: cpu}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = torch.linalg.vector_norm(x)
      paddle: result = paddle.linalg.vector_norm(x)
