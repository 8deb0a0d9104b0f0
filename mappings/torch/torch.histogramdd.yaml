api: torch.histogramdd
description:
  zh: 求多维直方图。
  en: A histogram in several dimensions.
signature: (input, bins, range=None, weight=None, density=False)
paddle:
  api: paddle.histogramdd
  signature: (x, bins=10, ranges=None, density=False, weights=None, name=None)
recipe: paddle.histogramdd(input, bins, ranges=range, density=density, weights=weight)
by_keyword: true
params:
  - torch: input
    paddle: x
    note:
      zh: 各个点的坐标，最后一维是坐标分量。
      en: The points, with coordinates along the last dimension.
  - torch: bins
    paddle: bins
    note:
      zh: 各维的区间个数，或各维的边界 Tensor。
      en: The number of bins in each dimension, or a tensor of edges for each.
  - torch: range
    paddle: ranges
    note:
      zh: 依次排列的各维下限和上限。
      en: The lower and upper end of each dimension in turn.
  - torch: weight
    paddle: weights
    note:
      zh: 每个点的权重。
      en: A weight for each point.
  - torch: density
    paddle: density
    note:
      zh: 是否返回概率密度而不是计数。
      en: Whether to return a probability density rather than counts.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回带 `hist` 和 `bin_edges` 属性的具名元组，Paddle 返回普通元组。
    en: PyTorch returns a named tuple with `hist` and `bin_edges`; Paddle returns a plain tuple.
examples:
  - for: [returns]
    setup: x = torch.tensor([[1.0, 4.0], [5.0, 0.0], [2.0, 7.0]])
    torch: result = torch.histogramdd(x, [2, 3]).hist
    paddle: result = paddle.histogramdd(x, [2, 3])[0]
  - for: [returns]
    title:
      zh: 指定范围和权重
      en: With a range and weights
    setup: |-
      x = torch.tensor([[1.0, 4.0], [5.0, 0.0], [3.0, 6.0], [2.0, 7.0]])
      w = torch.tensor([1.0, 2.0, 0.5, 4.0])
    torch: result = torch.histogramdd(x, [2, 3], range=[0.0, 6.0, 0.0, 9.0], weight=w).hist
    paddle: result = paddle.histogramdd(x, [2, 3], ranges=[0.0, 6.0, 0.0, 9.0], weights=w)[0]
probe:
  calls:
    - torch.histogramdd(sample(4, 2), bins=[2, 2])
  inputs:
    input: torch.tensor([[1.0, 4.0], [5.0, 0.0], [3.0, 6.0], [2.0, 7.0]])
    bins: '[2, 3]'
caveats:
  - shared: plain_tuple_result
    markdown: false
    example:
      setup: x = torch.tensor([[2.0, 0.0], [0.0, 3.0]])
      torch: torch.histogramdd(x, [2, 2]).hist
      paddle: paddle.histogramdd(x, [2, 2]).hist
    remedy: paddle.histogramdd(x, [2, 2])[0]
  - note:
      zh: 各维的箱数写成元组时，Paddle 把它当作箱的边界而报错。
      en: Given the numbers of bins as a tuple, Paddle takes them for edges and raises.
    if: isinstance(bins, tuple) and isinstance(bins[0], int)
    fix: {arguments: {bins: list(bins)}}
    example:
      setup: x = torch.tensor([[0.0, 1.0], [2.0, 5.0]])
      torch: result = torch.histogramdd(x, (2, 2))[0]
      paddle: result = paddle.histogramdd(x, (2, 2))[0]
  - note:
      zh: 各维的区间端点以 Tensor 的列表给出时，Paddle 把它们当作区间个数，因而报错。
      en: Given each dimension's edges as a list of tensors, Paddle takes them for numbers of bins and raises.
    if: isinstance(bins, list) and torch.is_tensor(bins[0])
    fix: {arguments: {bins: tuple(bins), range: None}}
    example:
      setup: x, edges = torch.tensor([[0.5], [1.5]]), torch.tensor([0.0, 1.0, 2.0])
      torch: result = torch.histogramdd(x, [edges])[0]
      paddle: result = paddle.histogramdd(x, [edges])[0]
  - note:
      zh: 区间端点不是递增的时，两边都不报错，计数却不同。
      en: With edges that do not increase, neither side raises, and the counts differ.
    if: isinstance(bins, (list, tuple)) and any(torch.is_tensor(edges) and (edges.diff() <= 0).any() for edges in bins)
    example:
      setup: x, edges = torch.tensor([[1.5]]), torch.tensor([0.0, 2.0, 1.0])
      torch: result = torch.histogramdd(x, (edges,))[0]
      paddle: result = paddle.histogramdd(x, (edges,))[0]
