api: torch.nn.init.sparse_
description:
  zh: 用正态分布就地填充矩阵，再把每一列中一定比例的元素置零。
  en: Fills a matrix in place from a normal distribution, then zeroes a share of each column.
signature: (tensor, sparsity, std=0.01, generator=None)
examples:
  - torch: |-
      w = torch.nn.init.sparse_(torch.empty(100, 4), sparsity=0.25, std=0.01)
      result = (w == 0).sum(0), w.std()
    paddle: |-
      import math

      w = paddle.empty([100, 4])
      paddle.nn.init.normal_(w, std=0.01)
      ranks = paddle.rand(w.shape).argsort(0)
      w.set_value(w.masked_fill(ranks < math.ceil(0.25 * w.shape[0]), 0.0))
      result = (w == 0).sum(0), w.std()
