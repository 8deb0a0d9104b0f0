api: torch.block_diag
description:
  zh: 把多个矩阵沿对角线排成分块对角矩阵。
  en: Lays matrices along the diagonal of a block-diagonal matrix.
signature: (*tensors)
paddle:
  api: paddle.block_diag
  signature: (inputs, name=None)
params:
  - torch: tensors
    paddle: inputs
    differs: usage
    note:
      zh: 对角线上的各块，每块至多两维。
      en: The blocks, each of at most two dimensions.
    convert: list(tensors)
examples:
  - for: [tensors]
    setup: a, b = torch.tensor([[1.0, 2.0], [3.0, 4.0]]), torch.tensor([[5.0]])
    torch: result = torch.block_diag(a, b)
    paddle: result = paddle.block_diag([a, b])
caveats:
  - note:
      zh: 照搬逐个传入两个矩阵的写法时，Paddle 不报错，却把第一个矩阵的每一行当成一个块，把第二个矩阵当成 `name`。
      en: Given two matrices one by one, Paddle raises nothing, but takes each row of the first for a block and the second for `name`.
    avoided: true
    example:
      setup: a, b = torch.tensor([[1.0, 2.0], [3.0, 4.0]]), torch.tensor([[5.0]])
      torch: result = torch.block_diag(a, b)
      paddle: result = paddle.block_diag(a, b)
