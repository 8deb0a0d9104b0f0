api: torch.Tensor.row_indices
description:
  zh: CSC 稀疏 Tensor 中各个非零元素的行号。
  en: The row of each stored element of a sparse CSC tensor.
signature: ()
prose:
  zh: Paddle 只有 COO 和 CSR 两种稀疏格式。一个矩阵的 CSC 形式，就是它的转置的 CSR 形式。
  en: Paddle has only the COO and CSR formats. The CSC form of a matrix is the CSR form of its transpose.
examples:
  - setup: a = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, 0.0]])
    torch: result = a.to_sparse_csc().row_indices()
    paddle: result = a.T.contiguous().to_sparse_csr().cols()
