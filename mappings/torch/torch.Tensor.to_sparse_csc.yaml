api: torch.Tensor.to_sparse_csc
description:
  zh: 转成按列压缩的 CSC 稀疏格式。
  en: Turns the tensor into the column-compressed sparse CSC format.
signature: (dense_dim=None)
prose:
  zh: Paddle 只有 COO 和 CSR 两种稀疏格式。一个矩阵的 CSC 形式，就是它的转置的 CSR 形式。
  en: Paddle has only the COO and CSR formats. The CSC form of a matrix is the CSR form of its transpose.
examples:
  - setup: a = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, 0.0]])
    torch: result = a.to_sparse_csc().values()
    paddle: result = a.T.contiguous().to_sparse_csr().values()
