api: torch.bucketize
description:
  zh: 给出每个值落在哪个区间。
  en: The bucket that each value falls into.
signature: (input, boundaries, *, out_int32=False, right=False, out=None)
paddle:
  api: paddle.bucketize
  signature: (x, sorted_sequence, out_int32=False, right=False, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要查找位置的值。
      en: The values to place.
  - torch: boundaries
    paddle: sorted_sequence
    keyword_alias: true
    note:
      zh: 递增的一维边界序列。
      en: The increasing 1-D boundaries.
  - torch: out_int32
    paddle: out_int32
    note:
      zh: 下标是否用 int32 而不是 int64。
      en: Whether indices are int32 rather than int64.
  - torch: right
    paddle: right
    note:
      zh: 值与某个边界相等时，是否排在它的右侧。
      en: Whether a value equal to a boundary goes to its right.
  - torch: out
    paddle: out
probe:
  calls:
    - torch.bucketize(torch.tensor([0.4, 0.1, 0.9]), torch.tensor([0.2, 0.4, 0.4, 0.8]))
caveats:
  - note:
      zh: Paddle 把 `-inf` 排在所有边界之后，PyTorch 把它排在最前面。
      en: Paddle places `-inf` after every boundary, and PyTorch before them all.
    inputs: [infinite]
    when:
      device: cpu
    fix: {arguments: {input: input.clip(min=paddle.finfo(input.dtype).min)}}
    example:
      setup: |-
        edges = torch.tensor([1.0, 3.0, 5.0])
        x = torch.tensor([-math.inf, 4.0])
      torch: result = torch.bucketize(x, edges)
      paddle: result = paddle.bucketize(x, edges)
  - note:
      zh: 要查找的值是 Python 数值时 Paddle 会报错。
      en: When the value to place is a Python number, Paddle raises.
    if: not torch.is_tensor(input)
    fix: {arguments: {input: "paddle.to_tensor([input], 'float64')"}, result: 'result[0]'}
    example:
      setup: edges = torch.tensor([1.0, 3.0, 5.0])
      torch: result = torch.bucketize(4.0, edges)
      paddle: result = paddle.bucketize(4.0, edges)
  - shared: boundaries_with_nan
    if: not boundaries.isfinite().all()
    example:
      setup: |-
        edges = torch.tensor([math.nan])
        x = torch.tensor([0.5])
      torch: result = torch.bucketize(x, edges)
      paddle: result = paddle.bucketize(x, edges)
