api: torch.nonzero
description:
  zh: 返回所有非零元素的下标。
  en: Returns the indices of all non-zero elements.
signature: (input, *, as_tuple=False, out=None)
paddle:
  api: paddle.nonzero
  signature: (x, as_tuple=False, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要在其中查找非零元素的 Tensor。
      en: The tensor to search for non-zero elements.
  - torch: as_tuple
    paddle: as_tuple
    note:
      zh: 为 `True` 时每维返回一个一维下标，可直接用于索引；否则返回每行一个坐标的矩阵。
      en: If `True`, one 1-D index for each dimension, ready for indexing; otherwise a matrix with one coordinate a row.
  - torch: out
    paddle: out
examples:
  - title:
      zh: 用下标取回非零元素
      en: Indexing with the result
    setup: x = torch.tensor([[0.0, 1.5, 0.0], [2.0, 0.0, -3.0]])
    torch: result = x[torch.nonzero(x, as_tuple=True)]
    paddle: result = x[paddle.nonzero(x, as_tuple=True)]
older:
  - recipe: tuple(paddle.nonzero(input).unbind(1)) if as_tuple else paddle.nonzero(input)
