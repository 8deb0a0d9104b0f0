api: torch.sparse_coo
description:
  zh: COO 格式稀疏 Tensor 的布局。
  en: The layout of sparse tensors in COO format.
prose:
  zh: Paddle 不用布局常量：转换格式用 `to_sparse_coo` 方法，判断格式用 `is_sparse_coo` 方法。
  en: 'Paddle uses no layout constant: convert with the method `to_sparse_coo` and test with `is_sparse_coo`.'
examples:
  - setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: |-
      s = x.to_sparse(layout=torch.sparse_coo)
      result = s.layout == torch.sparse_coo, s.to_dense()
    paddle: |-
      s = x.to_sparse_coo(2)
      result = s.is_sparse_coo(), s.to_dense()
