api: torch.histogram
description:
  zh: 求直方图，即落在各区间内的元素个数。
  en: 'Computes a histogram: how many elements fall in each bin.'
signature: (input, bins=100, *, range=None, weight=None, density=False, out=None)
paddle:
  api: paddle.histogram
  signature: (input, bins=100, min=0.0, max=0.0, weight=None, density=False, name=None)
recipe: '... if paddle.is_tensor(bins) else (paddle.histogram(input, bins=bins, min=0.0 if range is None else range[0], max=0.0 if range is None else range[1], weight=weight, density=density).astype(input.dtype), paddle.histogram_bin_edges(input, bins=bins, min=0.0 if range is None else range[0], max=0.0 if range is None else range[1]))'
params:
  - torch: input
    paddle: input
    note:
      zh: 要统计的数据，会被展平。
      en: The data to count, which is flattened.
  - torch: bins
    paddle: bins
    differs: type
    note:
      zh: 等宽区间的个数；PyTorch 还接受由边界组成的 Tensor。
      en: The number of equal-width bins; PyTorch also takes a tensor of edges.
  - torch: range
    paddle: [min, max]
    note:
      zh: 统计范围的下限和上限；不指定时取数据的最小值和最大值。
      en: The lower and upper ends of the range; those of the data if left out.
    convert: (range[0], range[1])
  - torch: weight
    paddle: weight
    note:
      zh: 每个元素的权重，与输入同形。
      en: A weight for each element, in the shape of the input.
  - torch: density
    paddle: density
    note:
      zh: 是否返回概率密度而不是计数。
      en: Whether to return a probability density rather than counts.
  - torch: out
    note:
      zh: 用来接收计数和边界的两个已有 Tensor。
      en: Two existing tensors that receive the counts and the edges.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回 `(hist, bin_edges)`，计数是浮点数。Paddle 只返回计数，不加权时为 int64；边界由 `histogram_bin_edges` 给出。
    en: PyTorch returns `(hist, bin_edges)`, with float counts. Paddle returns only the counts, as int64 when unweighted; `histogram_bin_edges` gives the edges.
examples:
  - for: [range, returns]
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = torch.histogram(x, bins=4, range=(1.0, 5.0))
    paddle: |-
      hist = paddle.histogram(x, bins=4, min=1.0, max=5.0).astype(x.dtype)
      edges = paddle.histogram_bin_edges(x, bins=4, min=1.0, max=5.0)
      result = hist, edges
  - for: [bins]
    title:
      zh: 用 Tensor 给出各区间的边界
      en: The edges given as a tensor
    setup: |-
      x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      edges = torch.tensor([0.0, 1.0, 5.0, 7.0])
    torch: result = torch.histogram(x, bins=edges).hist
    paddle: result = paddle.histogramdd(x.reshape([-1, 1]), bins=(edges,))[0]
  - for: [out]
    setup: |-
      x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      hist, edges = torch.zeros(4), torch.zeros(5)
    torch: result = torch.histogram(x, 4, out=(hist, edges))
    paddle: |-
      counts = paddle.histogram(x, 4).astype(x.dtype)
      result = paddle.assign(counts, hist), paddle.assign(paddle.histogram_bin_edges(x, 4), edges)
probe:
  calls:
    - torch.histogram(sample(6), bins=4)
caveats:
  - note:
      zh: 值与区间边界只差舍入误差时，两边可能把它计入相邻的不同区间。需要逐个一致时，明确给出边界并改用 `paddle.histogramdd`。
      en: A value within rounding error of an edge may be counted in neighbouring bins by the two. Where counts must match exactly, pass explicit edges to `paddle.histogramdd`.
    inputs: [boundary]
    example:
      setup: x = torch.tensor([0.9, 0.2, 0.8, 0.1, 0.7], dtype=torch.float64)
      torch: result = torch.histogram(x, 4).hist
      paddle: result = paddle.histogram(x, 4).astype(x.dtype)
    remedy: |-
      edges = paddle.to_tensor([0.1, 0.3, 0.5, 0.7, 0.9], dtype=x.dtype)
      result = paddle.histogramdd(x.reshape([-1, 1]), bins=(edges,))[0].astype(x.dtype)
  - shared: plain_tuple_result
    markdown: false
    note:
      zh: 原代码读取 `.hist` 或 `.bin_edges` 时，Paddle 的结果没有这两个字段，会报错。请把计数和边界分别存入变量。
      en: Where the source reads `.hist` or `.bin_edges`, Paddle’s result has no such field and raises. Keep the counts and the edges in variables of their own.
    example:
      setup: x = torch.tensor([2.0, 1.0, 3.0])
      torch: torch.histogram(x, 2).hist
      paddle: (x.histogram(2).astype(x.dtype), x.histogram_bin_edges(2)).hist
    remedy: (x.histogram(2).astype(x.dtype), x.histogram_bin_edges(2))[0]
  - shared: density_of_constant
    example:
      setup: x = torch.tensor([2.0, 2.0])
      torch: result = torch.histogram(x, 3, density=True)
      paddle: result = paddle.histogram(x, 3, density=True), paddle.histogram_bin_edges(x, 3)
