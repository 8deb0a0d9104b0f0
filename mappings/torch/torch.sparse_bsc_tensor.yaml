api: torch.sparse_bsc_tensor
description:
  zh: 由稠密的小块构造按列压缩的 BSC 稀疏 Tensor。
  en: Builds a column-compressed sparse BSC tensor from dense blocks.
signature: (ccol_indices, row_indices, values, size=None, *, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False, check_invariants=None)
prose:
  zh: Paddle 没有分块的稀疏格式。可用 COO Tensor 保存，以各个小块作为它的值。
  en: Paddle has no sparse format of blocks. Use a COO tensor whose values are the blocks.
examples:
  - note:
      zh: COO Tensor 的形状 `[3, 2, 2, 2]` 依次是块的行数、块的列数、块高和块宽；`outer` 是每个块所在的块列。
      en: The COO tensor’s shape `[3, 2, 2, 2]` is the rows of blocks, the columns of blocks, and a block’s height and width. `outer` is each block’s column.
    setup: |-
      starts, index = torch.tensor([0, 1, 3]), torch.tensor([0, 0, 2])
      blocks = torch.randn(3, 2, 2)
    torch: result = torch.sparse_bsc_tensor(starts, index, blocks, (6, 4)).to_dense()
    paddle: |-
      outer = paddle.repeat_interleave(paddle.arange(2), starts.diff())
      s = paddle.sparse.sparse_coo_tensor(paddle.stack([index, outer]), blocks, [3, 2, 2, 2])
      result = s.to_dense().transpose([0, 2, 1, 3]).reshape((6, 4))
