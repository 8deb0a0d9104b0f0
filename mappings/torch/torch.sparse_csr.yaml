api: torch.sparse_csr
description:
  zh: CSR 格式稀疏 Tensor 的布局。
  en: The layout of sparse tensors in CSR format.
prose:
  zh: Paddle 不用布局常量：转换格式用 `to_sparse_csr` 方法，判断格式用 `is_sparse_csr` 方法。
  en: 'Paddle uses no layout constant: convert with the method `to_sparse_csr` and test with `is_sparse_csr`.'
examples:
  - setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: |-
      s = x.to_sparse(layout=torch.sparse_csr)
      result = s.layout == torch.sparse_csr, s.to_dense()
    paddle: |-
      s = x.to_sparse_csr()
      result = s.is_sparse_csr(), s.to_dense()
