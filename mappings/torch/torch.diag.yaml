api: torch.diag
description:
  zh: 由向量生成对角矩阵，或取出矩阵的一条对角线。
  en: Builds a diagonal matrix from a vector, or takes a diagonal from a matrix.
signature: (input, diagonal=0, *, out=None)
paddle:
  api: paddle.diag
  signature: (x, offset=0, padding_value=0, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 一维时是对角线上的值，二维时是要取对角线的矩阵。
      en: The diagonal's values if 1-D; the matrix to take a diagonal from if 2-D.
  - torch: diagonal
    paddle: offset
    note:
      zh: 哪条对角线：0 为主对角线，正数在其上方，负数在其下方。
      en: 'Which diagonal: 0 is the main one, positive is above it and negative below.'
  - torch: out
  - paddle: padding_value
    note:
      zh: 生成矩阵时对角线以外填什么；PyTorch 总是填 0。
      en: What fills the rest of a built matrix; PyTorch always uses 0.
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.zeros(2)
    torch: result = torch.diag(x, out=out)
    paddle: result = paddle.assign(paddle.diag(x), out)
