api: torch.sparse_compressed_tensor
description:
  zh: 按 `layout` 构造 CSR、CSC、BSR 或 BSC 格式的稀疏 Tensor。
  en: Builds a sparse tensor in the CSR, CSC, BSR or BSC format, as `layout` says.
signature: (compressed_indices, plain_indices, values, size=None, *, dtype=None, layout=None, device=None, requires_grad=False, check_invariants=None)
prose:
  zh: 这些格式中 Paddle 只有 CSR。其余三种见 `torch.sparse_csc_tensor`、`torch.sparse_bsr_tensor` 和 `torch.sparse_bsc_tensor`。
  en: Of these Paddle has only CSR. For the others see `torch.sparse_csc_tensor`, `torch.sparse_bsr_tensor` and `torch.sparse_bsc_tensor`.
examples:
  - setup: |-
      starts, index = torch.tensor([0, 1, 3]), torch.tensor([0, 0, 2])
      values = torch.tensor([1.0, 2.0, 3.0])
    torch: result = torch.sparse_compressed_tensor(starts, index, values, (2, 3), layout=torch.sparse_csr).to_dense()
    paddle: result = paddle.sparse.sparse_csr_tensor(starts, index, values, [2, 3]).to_dense()
