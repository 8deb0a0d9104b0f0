api: torch.searchsorted
description:
  zh: 给出把每个值插入有序序列时应在的位置。
  en: Where each value would be inserted into a sorted sequence.
signature: (sorted_sequence, input, *, out_int32=False, right=False, side=None, sorter=None, out=None)
paddle:
  api: paddle.searchsorted
  signature: (sorted_sequence, values, out_int32=False, right=False, name=None, *, side=None, out=None, sorter=None)
params:
  - torch: sorted_sequence
    paddle: sorted_sequence
    note:
      zh: 最后一维递增的序列。
      en: A sequence that increases along its last dimension.
  - torch: input
    paddle: values
    keyword_alias: true
    note:
      zh: 要查找位置的值。
      en: The values to place.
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
  - torch: side
    paddle: side
    note:
      zh: "`right` 的另一种写法：`'left'` 或 `'right'`。"
      en: "Another way to give `right`: `'left'` or `'right'`."
  - torch: sorter
    paddle: sorter
    note:
      zh: 序列未排序时，能把它排好序的下标。
      en: For an unsorted sequence, the indices that sort it.
  - torch: out
    paddle: out
examples:
  - title:
      zh: 查找一个 Python 数
      en: Placing a Python number
    setup: edges = torch.tensor([1.0, 3.0, 5.0])
    torch: result = torch.searchsorted(edges, 4.0)
    paddle: result = paddle.searchsorted(edges, paddle.to_tensor([4.0]))[0]
probe:
  calls:
    - torch.searchsorted(torch.tensor([0.2, 0.4, 0.4, 0.8]), torch.tensor([0.4, 0.1, 0.9]))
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
      torch: result = torch.searchsorted(edges, x)
      paddle: result = paddle.searchsorted(edges, x)
  - note:
      zh: 要查找的值是 Python 数值时，Paddle 会报错。
      en: When the value to look up is a Python number, Paddle raises.
    if: not torch.is_tensor(input)
    fix: {arguments: {input: "paddle.to_tensor([input], 'float64')"}, result: 'result[0]'}
    example:
      setup: edges = torch.tensor([1.0, 3.0, 5.0])
      torch: result = torch.searchsorted(edges, 4.0)
      paddle: result = paddle.searchsorted(edges, 4.0)
  - shared: boundaries_with_nan
    if: not sorted_sequence.isfinite().all()
    example:
      setup: |-
        edges = torch.tensor([math.nan])
        x = torch.tensor([0.5])
      torch: result = torch.searchsorted(edges, x)
      paddle: result = paddle.searchsorted(edges, x)
