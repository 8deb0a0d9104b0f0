api: torch.segment_reduce
description:
  zh: 把连续的若干行分为一段，对每段求和、均值、最大值、最小值或乘积。
  en: Reduces each run of consecutive rows to its sum, mean, maximum, minimum or product.
signature: (data, reduce, *, lengths=None, indices=None, offsets=None, axis=0, unsafe=False, initial=None)
headline: [lengths]
prose:
  zh: '`paddle.geometric` 的 `segment_sum`、`segment_mean`、`segment_max` 和 `segment_min` 沿第 0 维归约，接受每行的段号而不是各段的长度。空段和 `initial` 要另行处理。'
  en: '`segment_sum`, `segment_mean`, `segment_max` and `segment_min` of `paddle.geometric` reduce along dimension 0, and take a segment number for each row in place of lengths. Handle empty segments and `initial` yourself.'
examples:
  - setup: x, lengths = torch.randn(5, 2), torch.tensor([2, 3])
    torch: result = torch.segment_reduce(x, 'mean', lengths=lengths)
    paddle: |-
      ids = paddle.repeat_interleave(paddle.arange(len(lengths)), lengths)
      result = paddle.geometric.segment_mean(x, ids)
