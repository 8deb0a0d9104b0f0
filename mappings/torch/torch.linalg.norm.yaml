api: torch.linalg.norm
description:
  zh: 求向量范数或矩阵范数，由 `dim` 的个数或输入的维数决定是哪一种。
  en: A vector or matrix norm, chosen by the length of `dim` or the rank of the input.
signature: (input, ord=None, dim=None, keepdim=False, *, dtype=None, out=None)
paddle:
  api: paddle.linalg.norm
  signature: (x, p=None, axis=None, keepdim=False, out=None, dtype=None, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要求范数的 Tensor。
      en: The tensor whose norm is taken.
  - torch: ord
    paddle: p
    keyword_alias: true
    note:
      zh: 范数的阶；PyTorch 默认对向量取 2 范数，对矩阵取 Frobenius 范数。
      en: The order of the norm. PyTorch defaults to the 2-norm for vectors and the Frobenius norm for matrices.
    set: "'fro'"
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 一个维度表示向量范数，两个维度表示矩阵范数。
      en: One dimension for a vector norm, two for a matrix norm.
  - torch: keepdim
    paddle: keepdim
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算前先把输入转成这个数据类型。
      en: The data type to which the input is cast first.
  - torch: out
    paddle: out
examples:
  - for: [ord]
    setup: x = torch.randn(2, 3, 4)
    torch: result = torch.linalg.norm(x, dim=(1, 2))
    paddle: result = paddle.linalg.norm(x, p='fro', axis=(1, 2))
caveats:
  - note:
      zh: 对二维输入给出数字 `ord` 而不给 `dim` 时，PyTorch 求矩阵范数，Paddle 却展平后求向量范数，不报错。
      en: Given a 2-D input, a numeric `ord` and no `dim`, PyTorch takes a matrix norm, but Paddle flattens and takes a vector norm, with no error.
    if: ord not in (None, 'fro', 'nuc') and dim is None and input.ndim == 2
    example:
      setup: x = torch.tensor([[1.0, -2.0], [3.0, 4.0]])
      torch: result = torch.linalg.norm(x, ord=2)
      paddle: result = paddle.linalg.norm(x, p=2)
    fix:
      arguments:
        axis: (0, 1) if input.ndim == 2 else None
  - shared: norm_without_order
    if: "'ord' not in passed and isinstance(dim, (list, tuple)) and len(dim) == 2"
    example:
      setup: x = torch.tensor([[1.0, -2.0], [3.0, 4.0]])
      torch: result = torch.linalg.norm(x, dim=(0, 1))
      paddle: result = paddle.linalg.norm(x, axis=(0, 1))
  - shared: norm_of_scalar_along_dim
    example:
      setup: x = torch.tensor(-5.0)
      torch: result = torch.linalg.norm(x, dim=0)
      paddle: result = paddle.linalg.norm(x, axis=0)
  - shared: extreme_norm_skips_nan
    if: ord in (math.inf, -math.inf)
    example:
      setup: x = torch.tensor([math.nan, -7.0])
      torch: result = torch.linalg.norm(x, math.inf)
      paddle: result = paddle.linalg.norm(x, math.inf)
  - shared: norm_over_one_listed_dim
    if: ord is None and isinstance(dim, tuple) and len(dim) == 1
    example:
      setup: x = torch.randn(2, 3)
      torch: result = torch.linalg.norm(x, dim=(1,))
      paddle: result = paddle.linalg.norm(x, p='fro', axis=(1,))
  - shared: norm_with_order_none
    if: "'ord' in passed and ord is None and isinstance(dim, (list, tuple)) and len(dim) == 2"
    example:
      setup: x = torch.tensor([[1.0, -2.0], [3.0, 4.0]])
      torch: result = torch.linalg.norm(x, None, (0, 1))
      paddle: result = paddle.linalg.norm(x, None, (0, 1))
  - shared: complex_frobenius
    if: ord in ('fro', None) and isinstance(dim, (list, tuple)) and len(dim) == 2
    example:
      setup: x = torch.tensor([[1 + 2j, 2 - 1j], [0.5j, 3 + 0j]])
      torch: result = torch.linalg.norm(x, dim=(0, 1))
      paddle: result = paddle.linalg.norm(x, p='fro', axis=(0, 1))
    fix:
      arguments:
        p: '2'
      call: paddle.linalg.vector_norm
  - shared: long_total_drifts
    when: {device: cpu}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = torch.linalg.norm(x)
      paddle: result = paddle.linalg.norm(x)
probe:
  calls:
    - torch.linalg.norm(sample(2, 3, 2))
    - torch.linalg.norm(sample(2, 3, 2), None, (0, 1))
    - torch.linalg.norm(sample(2, 3, 2), dim=(1,))
