api: torch.Tensor.to_sparse
description:
  zh: 把 Tensor 转成稀疏格式，默认为 COO。
  en: Turns the tensor into a sparse format, COO by default.
signature: (*, layout=None, blocksize=None, dense_dim=None)
paddle:
  api: paddle.Tensor.to_sparse_coo
  signature: (sparse_dim)
prose:
  zh: Paddle 必须给出稀疏的维数：`x.to_sparse()` 写成 `x.to_sparse_coo(x.ndim)`。
  en: 'Paddle must be told how many dimensions are sparse: write `x.to_sparse()` as `x.to_sparse_coo(x.ndim)`.'
params:
  - torch: layout
    action: rewrite
    note:
      zh: 目标稀疏格式；Paddle 只有 COO 和 CSR，各用一个方法。
      en: The sparse format; Paddle has only COO and CSR, each with its own method.
  - torch: blocksize
    action: unsupported
    note:
      zh: 分块稀疏格式中每块的大小。
      en: The block size of a blocked sparse format.
  - torch: dense_dim
    action: rewrite
    note:
      zh: 末尾多少个维度保持稠密。
      en: How many trailing dimensions stay dense.
  - paddle: sparse_dim
    note:
      zh: 前多少个维度按稀疏方式存储。
      en: How many leading dimensions are stored sparsely.
    set: self.ndim if dense_dim is None else self.ndim - dense_dim
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = s.indices(), s.values()
    paddle: |-
      s = x.to_sparse_coo(x.ndim)
      result = s.indices(), s.values()
  - for: [layout]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.to_sparse(layout=torch.sparse_csr).values()
    paddle: result = x.to_sparse_csr().values()
  - for: [dense_dim]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse(dense_dim=1)
      result = s.indices(), s.values()
    paddle: |-
      s = x.to_sparse_coo(x.ndim - 1)
      result = s.indices(), s.values()
  - title:
      zh: 只有第一维是稀疏的
      en: Sparse in the first dimension only
    setup: x = torch.tensor([[0.0, 0.0], [1.0, 2.0]])
    torch: result = x.to_sparse(sparse_dim=1).values()
    paddle: result = x.to_sparse_coo(1).values()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
overloads:
  - signature: (sparse_dim)
    paddle:
      api: paddle.Tensor.to_sparse_coo
      signature: (sparse_dim)
    params:
      - torch: sparse_dim
        paddle: sparse_dim
        note:
          zh: 前多少个维度按稀疏方式存储。
          en: How many leading dimensions are stored sparsely.
    examples:
      - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
        torch: |-
          s = x.to_sparse(1)
          result = s.indices(), s.values()
        paddle: |-
          s = x.to_sparse_coo(1)
          result = s.indices(), s.values()
    probe:
      skip:
        zh: 需要稀疏 Tensor，由示例来比较。
        en: Needs sparse tensors; the examples do the comparing.
