api: torch.Tensor.T
description:
  zh: 颠倒全部维度的顺序，对矩阵即转置。
  en: The tensor with all its dimensions reversed; for a matrix, its transpose.
paddle:
  api: paddle.Tensor.T
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.T
    paddle: result = x.T
