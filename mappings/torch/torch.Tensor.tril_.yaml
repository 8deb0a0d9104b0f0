api: torch.Tensor.tril_
description:
  zh: 保留矩阵的下三角部分，其余元素置零，直接修改原 Tensor。
  en: Keeps the lower triangle of a matrix and zeroes the rest, in place.
signature: (diagonal=0)
paddle:
  api: paddle.Tensor.tril_
  signature: (diagonal=0, name=None)
params:
  - torch: diagonal
    paddle: diagonal
    note:
      zh: 作为边界的对角线，它上方的元素被置零；0 为主对角线，正数向右上移动。
      en: The boundary, above which elements are zeroed; 0 is the main diagonal, and positive moves it up and right.
