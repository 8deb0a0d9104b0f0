api: torch.histc
description:
  zh: 统计落在各等宽区间内的元素个数。
  en: Counts the elements in each of some equal-width bins.
signature: (input, bins=100, min=0, max=0, *, out=None)
paddle:
  api: paddle.histogram
  signature: (input, bins=100, min=0.0, max=0.0, weight=None, density=False, name=None)
recipe: paddle.histogram(input, bins=bins, min=min, max=max).astype(input.dtype)
params:
  - torch: input
    paddle: input
    note:
      zh: 要统计的数据，会被展平。
      en: The data to count, which is flattened.
  - torch: bins
    paddle: bins
    note:
      zh: 等宽区间的个数。
      en: The number of equal-width bins.
  - torch: min
    paddle: min
    note:
      zh: 统计范围的下限；上下限都为 0 时取数据的最小值。
      en: The lower end of the range; the data's minimum if both ends are 0.
  - torch: max
    paddle: max
    note:
      zh: 统计范围的上限（含）；上下限都为 0 时取数据的最大值。
      en: The upper end, inclusive; the data's maximum if both ends are 0.
  - torch: out
  - paddle: weight
    note:
      zh: 每个元素的权重，与输入同形。
      en: A weight for each element, in the shape of the input.
  - paddle: density
    note:
      zh: 是否返回概率密度而不是计数。
      en: Whether to return a probability density rather than counts.
returns:
  action: rewrite
  note:
    zh: PyTorch 的计数与输入同类型，Paddle 的是 int64。
    en: PyTorch's counts have the type of the input; Paddle's are int64.
examples:
  - for: [returns]
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = torch.histc(x, bins=4, min=1, max=5)
    paddle: result = paddle.histogram(x, bins=4, min=1, max=5).astype(x.dtype)
  - for: [out]
    setup: |-
      x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      out = torch.zeros(4)
    torch: result = torch.histc(x, bins=4, out=out)
    paddle: result = paddle.assign(paddle.histogram(x, bins=4).astype(x.dtype), out)
probe:
  calls:
    - torch.histc(sample(6), bins=4)
