api: torch.Tensor.norm
description:
  zh: 求向量范数或矩阵范数。
  en: A vector or matrix norm.
signature: (p='fro', dim=None, keepdim=False, dtype=None)
paddle:
  api: paddle.Tensor.norm
  signature: (p=None, axis=None, keepdim=False, out=None, dtype=None, name=None)
by_keyword: true
params:
  - torch: p
    paddle: p
    note:
      zh: 范数的阶：数字、`'fro'` 或 `'nuc'`。
      en: "The order of the norm: a number, `'fro'` or `'nuc'`."
    set: "'fro'"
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
  - paddle: out
examples:
  - for: [p]
    setup: x = torch.randn(2, 3, 4)
    torch: result = x.norm(dim=(1, 2))
    paddle: result = x.norm(p='fro', axis=(1, 2))
  - title:
      zh: 数字阶，多个维度
      en: A numeric order over several dimensions
    setup: x = torch.randn(2, 3, 4)
    torch: result = x.norm(p=2, dim=(1, 2))
    paddle: result = paddle.linalg.vector_norm(x, p=2, axis=(1, 2))
older:
  - params:
      - torch: dtype
        action: rewrite
caveats:
  - note:
      zh: '`dim` 恰好有两个维度且 `p` 是数字时，PyTorch 把这些元素当作向量，Paddle 却求矩阵范数（`p=2` 得到最大奇异值），不报错。'
      en: With exactly two dimensions in `dim` and a numeric `p`, PyTorch treats the elements as a vector, but Paddle takes a matrix norm (the largest singular value for `p=2`), with no error.
    if: p not in ('fro', 'nuc', None) and isinstance(dim, (list, tuple)) and len(dim) == 2
    example:
      setup: x = torch.tensor([[1.0, -2.0], [3.0, 4.0]])
      torch: result = x.norm(p=2, dim=(0, 1))
      paddle: result = x.norm(p=2, axis=(0, 1))
    fix:
      call: paddle.linalg.vector_norm
  - shared: norm_without_order
    example:
      setup: x = torch.tensor([[1.0, -2.0], [3.0, 4.0]])
      torch: result = x.norm(dim=(0, 1))
      paddle: result = x.norm(axis=(0, 1))
  - shared: norm_of_scalar_along_dim
    example:
      setup: x = torch.tensor(-5.0)
      torch: result = x.norm(dim=0)
      paddle: result = x.norm(axis=0)
  - shared: extreme_norm_skips_nan
    if: p in (math.inf, -math.inf)
    example:
      setup: x = torch.tensor([math.nan, -7.0])
      torch: result = x.norm(math.inf)
      paddle: result = x.norm(math.inf)
  - shared: norm_over_one_listed_dim
    if: p == 'fro' and isinstance(dim, tuple) and len(dim) == 1
    example:
      setup: x = torch.randn(2, 3)
      torch: result = x.norm(dim=(1,))
      paddle: result = x.norm(p='fro', axis=(1,))
  - shared: norm_with_order_none
    if: "'p' in passed and p is None and isinstance(dim, (list, tuple)) and len(dim) == 2"
    example:
      setup: x = torch.tensor([[1.0, -2.0], [3.0, 4.0]])
      torch: result = x.norm(None, (0, 1))
      paddle: result = x.norm(None, (0, 1))
  - shared: complex_frobenius
    if: p in ('fro', None) and isinstance(dim, (list, tuple)) and len(dim) == 2
    example:
      setup: x = torch.tensor([[1 + 2j, 2 - 1j], [0.5j, 3 + 0j]])
      torch: result = x.norm(dim=(0, 1))
      paddle: result = x.norm(p='fro', axis=(0, 1))
    fix:
      arguments:
        p: '2'
      call: paddle.linalg.vector_norm
  - shared: long_total_drifts
    when: {device: cpu}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = x.norm()
      paddle: result = x.norm()
probe:
  calls: ['sample(2, 3, 2).norm()', 'sample(2, 3, 2).norm(None, (0, 1))', 'sample(2, 3, 2).norm(dim=(1,))', 'sample(2, 3, 2).norm(dim=(0, 1, 2))']
