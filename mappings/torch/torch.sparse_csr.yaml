api: torch.sparse_csr
description:
  zh: CSR 格式稀疏 Tensor 的布局。Paddle 没有布局常量，用方法来转换和判断。
  en: The layout of sparse tensors in CSR format. Paddle has no layout constants; it converts and tests with methods.
examples:
  - setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: |-
      s = x.to_sparse(layout=torch.sparse_csr)
      result = s.layout == torch.sparse_csr, s.to_dense()
    paddle: |-
      s = x.to_sparse_csr()
      result = s.is_sparse_csr(), s.to_dense()
