api: torch.triu
description:
  zh: 保留矩阵的上三角部分，其余元素置零。
  en: Keeps the upper triangle of a matrix and zeroes the rest.
signature: (input, diagonal=0, *, out=None)
paddle:
  api: paddle.triu
  signature: (x, diagonal=0, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 一个或一批矩阵，由最后两维构成。
      en: A matrix, or a batch of them in the last two dimensions.
  - torch: diagonal
    paddle: diagonal
    note:
      zh: 作为边界的对角线，它下方的元素被置零；0 为主对角线，正数向右上移动。
      en: The boundary, below which elements are zeroed; 0 is the main diagonal, and positive moves it up and right.
  - torch: out
    paddle: out
