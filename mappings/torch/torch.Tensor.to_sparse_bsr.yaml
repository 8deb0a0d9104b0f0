api: torch.Tensor.to_sparse_bsr
description:
  zh: 转成按行压缩、分块存放的 BSR 稀疏格式。
  en: Turns the tensor into the row-compressed sparse BSR format, made of blocks.
signature: (blocksize, dense_dim=None)
prose:
  zh: Paddle 没有分块的稀疏格式。先切成小块，再转成以小块为值的 COO Tensor。
  en: Paddle has no sparse format of blocks. Cut the matrix into blocks, and make a COO tensor whose values they are.
examples:
  - note:
      zh: '`reshape` 的四个数依次是块的行数、块高、块的列数和块宽。左上角的块全为零，不会被存储。'
      en: The four numbers of `reshape` are the rows of blocks, a block’s height, the columns of blocks and a block’s width. The top left block is all zeros, and is not stored.
    setup: |-
      x = torch.arange(16.0).reshape(4, 4)
      x[:2, :2] = 0
    torch: result = x.to_sparse_bsr((2, 2)).values()
    paddle: |-
      blocks = x.reshape([2, 2, 2, 2]).transpose([0, 2, 1, 3])
      result = blocks.contiguous().to_sparse_coo(2).values()
