api: torch.sparse_csc_tensor
description:
  zh: 由列指针、行下标和数值构造按列压缩的 CSC 稀疏 Tensor。
  en: Builds a column-compressed sparse CSC tensor from column starts, row indices and values.
signature: (ccol_indices, row_indices, values, size=None, *, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False, check_invariants=None)
prose:
  zh: Paddle 只有 COO 和 CSR 两种稀疏格式。一个矩阵的 CSC 形式，就是它的转置的 CSR 形式。
  en: Paddle has only the COO and CSR formats. The CSC form of a matrix is the CSR form of its transpose.
examples:
  - setup: |-
      starts, index = torch.tensor([0, 1, 3]), torch.tensor([0, 0, 2])
      values = torch.tensor([1.0, 2.0, 3.0])
    torch: result = torch.sparse_csc_tensor(starts, index, values, (3, 2)).to_dense()
    paddle: |-
      transposed = paddle.sparse.sparse_csr_tensor(starts, index, values, [2, 3])
      result = transposed.to_dense().T
