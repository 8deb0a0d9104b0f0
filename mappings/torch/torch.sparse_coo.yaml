api: torch.sparse_coo
description:
  zh: COO 格式稀疏 Tensor 的布局。Paddle 没有布局常量，用方法来转换和判断。
  en: The layout of sparse tensors in COO format. Paddle has no layout constants; it converts and tests with methods.
examples:
  - setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: |-
      s = x.to_sparse(layout=torch.sparse_coo)
      result = s.layout == torch.sparse_coo, s.to_dense()
    paddle: |-
      s = x.to_sparse_coo(2)
      result = s.is_sparse_coo(), s.to_dense()
