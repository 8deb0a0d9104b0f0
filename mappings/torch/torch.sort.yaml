api: torch.sort
description:
  zh: 沿一个维度排序，返回排好的值和它们原来的下标。
  en: Sorts along a dimension, and returns the values with the indices they came from.
signature: (input, dim=-1, descending=False, *, out=None, stable=False)
paddle:
  api: paddle.compat.sort
  signature: (input, dim=-1, descending=False, stable=False, out=None)
prose:
  zh: 同名的 `paddle.sort` 只返回排好的值，不返回下标，维度参数也改叫 `axis`，所以要改用 `paddle.compat.sort`。
  en: The namesake `paddle.sort` returns the sorted values without indices and calls the dimension `axis`, so use `paddle.compat.sort`.
params:
  - torch: input
    paddle: input
    note:
      zh: 要排序的 Tensor。
      en: The tensor to sort.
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
  - torch: out
    paddle: out
    note:
      zh: 用来接收值和下标的两个已有 Tensor。
      en: Two existing tensors that receive the values and the indices.
  - torch: stable
    paddle: stable
    note:
      zh: 是否保证相等的元素维持原有次序。
      en: Whether equal elements are sure to keep their order.
returns:
  note:
    zh: 两边都返回具名元组 `(values, indices)`。
    en: Both return the named tuple `(values, indices)`.
examples:
  - setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: |-
      values, indices = torch.sort(x, dim=1, descending=True)
    paddle: |-
      values, indices = paddle.compat.sort(x, dim=1, descending=True)
caveats:
  - note:
      zh: 把 `torch.sort(x)[0]` 只改前缀不会报错，得到的却是排序结果的第一行。请写成 `paddle.compat.sort(x)[0]`。
      en: '`torch.sort(x)[0]` with only its prefix changed raises nothing, but gives the first row of the sorted tensor. Write `paddle.compat.sort(x)[0]`.'
    namesake: paddle.sort
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = torch.sort(x)[0]
      paddle: result = paddle.sort(x)[0]
    remedy: result = paddle.compat.sort(x)[0]
  - shared: sort_booleans
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[True, False, True], [False, False, True]])
      torch: result = torch.sort(x)
      paddle: result = paddle.compat.sort(x)
alternatives:
  - api: paddle.argsort
    note:
      zh: 只返回下标。
      en: Returns only the indices.
