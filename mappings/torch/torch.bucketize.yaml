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
      zh: Paddle 把 `-inf` 排在所有边界之后，PyTorch 把它排在最前面。先把值限制在有限范围内即可。
      en: Paddle places `-inf` after every boundary, and PyTorch before them all. Clip the values to the finite range first.
    inputs: [infinite]
    when:
      device: cpu
    example:
      setup: |-
        edges = torch.tensor([1.0, 3.0, 5.0])
        x = torch.tensor([-math.inf, 4.0])
      torch: result = torch.bucketize(x, edges)
      paddle: result = paddle.bucketize(x, edges)
    remedy: result = paddle.bucketize(x.clip(min=paddle.finfo(x.dtype).min), edges)
  - note:
      zh: 要查找的值是 Python 数值时 Paddle 会报错，先把它转成 Tensor。
      en: When the value to place is a Python number, Paddle raises. Make it a tensor first.
    if: not torch.is_tensor(input)
    example:
      setup: edges = torch.tensor([1.0, 3.0, 5.0])
      torch: result = torch.bucketize(4.0, edges)
      paddle: result = paddle.bucketize(4.0, edges)
    remedy: result = paddle.bucketize(paddle.to_tensor([4.0]), edges)[0]
