api: torch.Tensor.nanmedian
description:
  zh: 忽略 NaN 求中位数；元素个数为偶数时取中间两个里较小的。
  en: The median, ignoring NaN; of an even number of elements, the lower of the middle two.
signature: (dim, keepdim=False)
paddle:
  api: paddle.compat.nanmedian
  signature: (input, dim=None, keepdim=False, *, out=None)
prose:
  zh: Paddle 的同名方法默认取中间两个数的平均值，且不返回下标，不能照搬。
  en: Paddle's method of this name averages the middle two by default and returns no indices, so the call does not carry over.
params:
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度归约。
      en: The dimension to reduce.
  - torch: keepdim
    paddle: keepdim
  - paddle: out
    note:
      zh: 用来接收值和下标的两个已有 Tensor。
      en: Two existing tensors that receive the values and the indices.
returns:
  note:
    zh: 两边都返回具名元组 `(values, indices)`。
    en: Both return the named tuple `(values, indices)`.
examples:
  - setup: x = torch.tensor([[1.0, math.nan, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = x.nanmedian(dim=1)
    paddle: result = paddle.compat.nanmedian(x, dim=1)
overloads:
  - signature: ()
    paddle:
      api: paddle.compat.nanmedian
      signature: (input, dim=None, keepdim=False, *, out=None)
    prose:
      zh: 在全部元素中求中位数，不返回下标。
      en: The median of all elements, with no index.
    params:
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
        torch: result = x.nanmedian()
        paddle: result = paddle.compat.nanmedian(x)
caveats:
  - shared: median_namesake
    namesake: paddle.Tensor.nanmedian
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = x.nanmedian()
      paddle: result = x.nanmedian()
    remedy: result = paddle.compat.nanmedian(x)
  - shared: tied_indices
    example:
      setup: x = torch.arange(40.0) % 3
      torch: result = x.nanmedian(0).indices
      paddle: result = paddle.compat.nanmedian(x, 0).indices
