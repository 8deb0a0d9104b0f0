api: torch.Tensor.slice_scatter
description:
  zh: 把某个维度上的一段切片换成 `src`，返回新的 Tensor。
  en: Returns a copy with a range of one dimension replaced by `src`.
signature: (src, dim=0, start=None, end=None, step=1)
paddle:
  api: paddle.Tensor.slice_scatter
  signature: (value, axes, starts, ends, strides, name=None)
params:
  - torch: src
    paddle: value
    note:
      zh: 要写入的值，形状与被替换的部分相同。
      en: The values to write, shaped like the part they replace.
  - torch: dim
    paddle: axes
    differs: type
    note:
      zh: 切片所在的维度；Paddle 用列表，其中有负数时会报错。
      en: The dimension of the slice. Paddle takes a list, and raises for a negative entry.
    convert: '[dim % self.ndim]'
  - torch: start
    paddle: starts
    differs: type
    note:
      zh: 切片的起点，不指定时从头开始。
      en: Where the slice starts; the beginning if not given.
    convert: '[start or 0]'
  - torch: end
    paddle: ends
    differs: type
    note:
      zh: 切片的终点，不含在内；不指定时直到末尾。
      en: Where the slice ends, exclusive; the end if not given.
    convert: '[self.shape[dim] if end is None else end]'
  - torch: step
    paddle: strides
    differs: type
    note:
      zh: 切片的步长。
      en: The step of the slice.
    convert: '[step]'
examples:
  - for: [dim, start, end, step]
    title:
      zh: 切片的位置
      en: Where the slice lies
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      src = -torch.ones(3, 2)
    torch: result = x.slice_scatter(src, dim=1, start=1, step=2)
    paddle: result = x.slice_scatter(src, axes=[1], starts=[1], ends=[x.shape[1]], strides=[2])
probe:
  calls:
    - sample(2, 3).slice_scatter(sample(2, 2), dim=1, start=0, end=2, step=1)
caveats:
  - note:
      zh: '`axes` 中有负数时 Paddle 会报形状不符，要先换成非负的维度。'
      en: With a negative entry in `axes` Paddle reports a shape mismatch; make it non-negative first.
    if: dim < 0
    markdown: false
    avoided: true
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        src = -torch.ones(3, 2)
      torch: result = x.slice_scatter(src, -1, 2, 4)
      paddle: result = x.slice_scatter(src, [-1], [2], [4], [1])
