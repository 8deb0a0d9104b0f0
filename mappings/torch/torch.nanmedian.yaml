api: torch.nanmedian
description:
  zh: 忽略 NaN 求中位数；元素个数为偶数时取中间两个里较小的。
  en: The median, ignoring NaN; of an even number of elements, the lower of the middle two.
signature: (input, dim, keepdim=False, *, out=None)
paddle:
  api: paddle.compat.nanmedian
  signature: (input, dim=None, keepdim=False, *, out=None)
prose:
  zh: '`paddle.nanmedian` 默认取中间两个数的平均值，且不返回下标，不能照搬，需改用 `paddle.compat.nanmedian`。'
  en: '`paddle.nanmedian` averages the middle two by default and returns no indices, so the call does not carry over; use `paddle.compat.nanmedian`.'
params:
  - torch: input
    paddle: input
    note:
      zh: 要求中位数的 Tensor。
      en: The tensor whose median is wanted.
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度归约。
      en: The dimension to reduce.
  - torch: keepdim
    paddle: keepdim
  - torch: out
    paddle: out
    note:
      zh: 用来接收值和下标的两个已有 Tensor。
      en: Two existing tensors that receive the values and the indices.
returns:
  note:
    zh: 两边都返回具名元组 `(values, indices)`。
    en: Both return the named tuple `(values, indices)`.
examples:
  - setup: x = torch.tensor([[1.0, math.nan, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = torch.nanmedian(x, dim=1)
    paddle: result = paddle.compat.nanmedian(x, dim=1)
overloads:
  - signature: (input)
    paddle:
      api: paddle.compat.nanmedian
      signature: (input, dim=None, keepdim=False, *, out=None)
    prose:
      zh: 在全部元素中求中位数，不返回下标。
      en: The median of all elements, with no index.
    params:
      - torch: input
        paddle: input
        note:
          zh: 要求中位数的 Tensor。
          en: The tensor whose median is wanted.
      - paddle: dim
        note:
          zh: 沿哪个维度归约；不指定时在全部元素中求，且只返回值。
          en: The dimension to reduce. If left out, all elements are used and only the value is returned.
      - paddle: keepdim
        note:
          zh: 是否把被归约的维度保留为长度 1。
          en: Whether reduced dimensions are kept with length 1.
      - paddle: out
    examples:
      - setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
        torch: result = torch.nanmedian(x)
        paddle: result = paddle.compat.nanmedian(x)
caveats:
  - shared: median_namesake
    note:
      zh: 若仍要使用 `paddle.nanmedian`，请传入 `mode='min'`，否则元素个数为偶数时结果不同且不报错；这时指定 `axis` 得到的是普通元组，没有 `.values` 和 `.indices`。
      en: To use `paddle.nanmedian` all the same, pass `mode='min'`, or an even count silently gives another value. With `axis` it then returns a plain tuple, without `.values` and `.indices`.
    namesake: paddle.nanmedian
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = torch.nanmedian(x)
      paddle: result = paddle.nanmedian(x)
    remedy: result = paddle.compat.nanmedian(x)
  - shared: tied_indices
    example:
      setup: x = torch.arange(40.0) % 3
      torch: result = torch.nanmedian(x, 0).indices
      paddle: result = paddle.compat.nanmedian(x, 0).indices
