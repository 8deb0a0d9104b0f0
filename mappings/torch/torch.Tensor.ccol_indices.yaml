api: torch.Tensor.ccol_indices
description:
  zh: CSC 稀疏 Tensor 中各列的起始位置。
  en: Where each column of a sparse CSC tensor starts.
signature: ()
prose:
  zh: Paddle 只有 COO 和 CSR 两种稀疏格式。一个矩阵的 CSC 形式，就是它的转置的 CSR 形式。
  en: Paddle has only the COO and CSR formats. The CSC form of a matrix is the CSR form of its transpose.
examples:
  - setup: a = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, 0.0]])
    torch: result = a.to_sparse_csc().ccol_indices()
    paddle: result = a.T.contiguous().to_sparse_csr().crows()
