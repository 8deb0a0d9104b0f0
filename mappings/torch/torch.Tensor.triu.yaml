api: torch.Tensor.triu
description:
  zh: 保留矩阵的上三角部分，其余元素置零。
  en: Keeps the upper triangle of a matrix and zeroes the rest.
signature: (diagonal=0)
paddle:
  api: paddle.Tensor.triu
  signature: (diagonal=0, name=None, *, out=None)
params:
  - torch: diagonal
    paddle: diagonal
    note:
      zh: 作为边界的对角线，它下方的元素被置零；0 为主对角线，正数向右上移动。
      en: The boundary, below which elements are zeroed; 0 is the main diagonal, and positive moves it up and right.
  - paddle: out
