api: torch.Tensor.unique
description:
  zh: 去掉重复的元素或切片。
  en: Removes repeated elements or slices.
signature: (sorted=True, return_inverse=False, return_counts=False, dim=None)
paddle:
  api: paddle.compat.unique
  signature: (input, sorted=True, return_inverse=False, return_counts=False, dim=None)
prose:
  zh: Paddle 的同名方法参数不同（维度叫 `axis`，多一个给出首次出现位置的 `return_index`），不能直接沿用。
  en: 'Paddle’s method of this name cannot be used as it is: it calls the dimension `axis`, and has a `return_index` for where each value first occurs.'
params:
  - torch: sorted
    paddle: sorted
    note:
      zh: 结果是否从小到大排列。
      en: Whether the result is in ascending order.
  - torch: return_inverse
    paddle: return_inverse
    note:
      zh: 是否同时给出每个输入元素在结果中的位置。
      en: Whether to also give each input element's position in the result.
  - torch: return_counts
    paddle: return_counts
    note:
      zh: 是否同时给出每个结果元素出现的次数。
      en: Whether to also give how often each result element occurs.
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度比较整个切片；不指定时先展平。
      en: The dimension whose slices are compared; the tensor is flattened if left out.
examples:
  - setup: x = torch.tensor([2, 2, 1, 3])
    torch: values, counts = x.unique(return_counts=True)
    paddle: values, counts = paddle.compat.unique(x, return_counts=True)
  - title:
      zh: 让逆下标与输入同形
      en: Giving the inverse the shape of the input
    setup: x = torch.tensor([[2, 2, 1], [1, 3, 3]])
    torch: |-
      values, inverse = x.unique(return_inverse=True)
      result = values, inverse
    paddle: |-
      values, inverse = paddle.compat.unique(x, return_inverse=True)
      result = values, inverse.reshape(x.shape)
caveats:
  - shared: flat_inverse
    example:
      setup: x = torch.tensor([[2, 2, 1], [1, 3, 3]])
      torch: result = x.unique(return_inverse=True)[1]
      paddle: result = paddle.compat.unique(x, return_inverse=True)[1]
  - note:
      zh: 按位置传入的 `sorted` 会被 Paddle 的同名方法当作 `return_index`，不报错，却多返回一个 Tensor。请写成 `paddle.compat.unique(x, True)`。
      en: Paddle’s method of this name takes a positional `sorted` for `return_index`, and silently returns one tensor more. Write `paddle.compat.unique(x, True)`.
    namesake: paddle.Tensor.unique
    example:
      setup: x = torch.tensor([[2, 2, 1], [1, 3, 3]])
      torch: result = x.unique(True)
      paddle: result = x.unique(True)
    remedy: result = paddle.compat.unique(x, True)
  - shared: unique_negative_dimension
    example:
      setup: x = torch.tensor([[2.0, 7.0, 1.0], [0.5, 4.0, 3.0], [2.0, 7.0, 1.0]])
      torch: result = x.unique(dim=-2)
      paddle: result = paddle.compat.unique(x, dim=-2)
  - shared: unique_of_empty
    example:
      setup: x = torch.zeros(0, 2)
      torch: result = x.unique()
      paddle: result = paddle.compat.unique(x)
  - shared: unique_order_of_slices
    example:
      setup: x = torch.tensor([[[0, 0], [1, 0]], [[0, 1], [0, 0]]])
      torch: result = x.unique(dim=2)
      paddle: result = paddle.compat.unique(x, dim=2)
