api: torch.Tensor.diag
description:
  zh: 由向量生成对角矩阵，或取出矩阵的一条对角线。
  en: Builds a diagonal matrix from a vector, or takes a diagonal from a matrix.
signature: (diagonal=0)
paddle:
  api: paddle.Tensor.diag
  signature: (offset=0, padding_value=0, name=None)
params:
  - torch: diagonal
    paddle: offset
    note:
      zh: 哪条对角线：0 为主对角线，正数在其上方，负数在其下方。
      en: 'Which diagonal: 0 is the main one, positive is above it and negative below.'
  - paddle: padding_value
    note:
      zh: 生成矩阵时对角线以外填什么；PyTorch 总是填 0。
      en: What fills the rest of a built matrix; PyTorch always uses 0.
