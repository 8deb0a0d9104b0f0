api: torch.Tensor.nonzero
description:
  zh: 返回所有非零元素的下标。
  en: Returns the indices of all non-zero elements.
signature: (*, as_tuple=False)
paddle:
  api: paddle.Tensor.nonzero
  signature: (as_tuple=False, *, out=None)
params:
  - torch: as_tuple
    paddle: as_tuple
    note:
      zh: 为 `True` 时每维返回一个一维下标，可直接用于索引；否则返回每行一个坐标的矩阵。
      en: If `True`, one 1-D index for each dimension, ready for indexing; otherwise a matrix with one coordinate a row.
  - paddle: out
examples:
  - title:
      zh: 用下标取回非零元素
      en: Indexing with the result
    setup: x = torch.tensor([[0.0, 1.5, 0.0], [2.0, 0.0, -3.0]])
    torch: result = x[x.nonzero(as_tuple=True)]
    paddle: result = x[x.nonzero(as_tuple=True)]
older:
  - recipe: tuple(self.nonzero().unbind(1)) if as_tuple else self.nonzero()
