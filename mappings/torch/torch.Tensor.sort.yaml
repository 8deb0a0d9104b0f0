api: torch.Tensor.sort
description:
  zh: 沿一个维度排序，返回排好的值和它们原来的下标。
  en: Sorts along a dimension, and returns the values with the indices they came from.
signature: (dim=-1, descending=False, *, stable=None)
paddle:
  api: paddle.compat.sort
  signature: (input, dim=-1, descending=False, stable=False, out=None)
prose:
  zh: Paddle 的同名方法只返回排好的值，不返回下标，维度参数也改叫 `axis`，不能直接沿用。
  en: 'Paddle’s method of this name cannot be kept: it returns the sorted values without indices, and calls the dimension `axis`.'
params:
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度排序。
      en: The dimension to sort along.
  - torch: descending
    paddle: descending
    note:
      zh: 是否从大到小排列。
      en: Whether the largest come first.
  - torch: stable
    paddle: stable
    same_default: true
    note:
      zh: 是否保证相等的元素维持原有次序。
      en: Whether equal elements are sure to keep their order.
  - paddle: out
    note:
      zh: 用来接收值和下标的两个已有 Tensor。
      en: Two existing tensors that receive the values and the indices.
returns:
  note:
    zh: 两边都返回具名元组 `(values, indices)`。
    en: Both return the named tuple `(values, indices)`.
examples:
  - setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: |-
      values, indices = x.sort(dim=1, descending=True)
    paddle: |-
      values, indices = paddle.compat.sort(x, dim=1, descending=True)
caveats:
  - note:
      zh: 照搬 `x.sort()[0]` 不会报错，得到的却是排序结果的第一行。请写成 `paddle.compat.sort(x)[0]`。
      en: '`x.sort()[0]` carried over raises nothing, but gives the first row of the sorted tensor. Write `paddle.compat.sort(x)[0]`.'
    namesake: paddle.Tensor.sort
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = x.sort()[0]
      paddle: result = x.sort()[0]
    remedy: result = paddle.compat.sort(x)[0]
  - shared: sort_booleans
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[True, False, True], [False, False, True]])
      torch: result = x.sort()
      paddle: result = paddle.compat.sort(x)
alternatives:
  - api: paddle.argsort
    note:
      zh: 只返回下标。
      en: Returns only the indices.
