api: torch.max
description:
  zh: 求最大值：沿一个维度（同时给出下标）、在全部元素中，或在两个 Tensor 之间逐元素比较。
  en: 'The largest value: along a dimension with its index, over all elements, or element by element between two tensors.'
signature: (input, dim, keepdim=False, *, out=None)
paddle:
  api: paddle.compat.max
  signature: (input, dim, keepdim=False, *, out=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 要从中找最大值的 Tensor。
      en: The tensor to search for its largest values.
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
  - setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: |-
      values, indices = torch.max(x, dim=1)
      result = values, indices
    paddle: |-
      values, indices = paddle.compat.max(x, dim=1)
      result = values, indices
overloads:
  - signature: (input, *, out=None)
    paddle:
      api: paddle.compat.max
      signature: (input, *, out=None)
    params:
      - torch: input
        paddle: input
        note:
          zh: 要从中找最大值的 Tensor。
          en: The tensor to search for its largest values.
      - torch: out
        paddle: out
    examples:
      - setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
        torch: result = torch.max(x)
        paddle: result = paddle.compat.max(x)
  - signature: (input, other, *, out=None)
    paddle:
      api: paddle.compat.max
      signature: (input, other, *, out=None)
    params:
      - torch: input
        paddle: input
        note:
          zh: 参与比较的第一个 Tensor。
          en: The first tensor to compare.
      - torch: other
        paddle: other
        note:
          zh: 逐元素与之比较的另一个 Tensor，可以广播。
          en: The tensor to compare with element by element; it is broadcast.
      - torch: out
        paddle: out
    examples:
      - setup: x, y = torch.tensor([1.0, 5.0, 3.0]), torch.tensor([2.0, 4.0, 3.0])
        torch: result = torch.max(x, y)
        paddle: result = paddle.compat.max(x, y)
caveats:
  - note:
      zh: 不要只换前缀：`paddle.max(x, 1)` 只返回值。常见的 `torch.max(x, 1)[0]` 照搬过去不会报错，得到的却是第一行的最大值。请改用 `paddle.compat.max`。
      en: 'Do not just change the prefix: `paddle.max(x, 1)` returns only the values. The common `torch.max(x, 1)[0]` then raises nothing, but gives the largest value of the first row. Use `paddle.compat.max`.'
    namesake: paddle.max
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = torch.max(x, 1)[0]
      paddle: result = paddle.max(x, 1)[0]
    remedy: result = paddle.compat.max(x, 1)[0]
  - shared: extreme_passes_over_nan
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[1.0, math.nan, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = torch.max(x, 1).values
      paddle: result = paddle.compat.max(x, 1).values
    remedy: result = paddle.amax(x, 1)
  - shared: extreme_of_booleans
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[True, False, True], [False, False, True]])
      torch: result = torch.max(x, 1)
      paddle: result = paddle.compat.max(x, 1)
    remedy: |-
      values, indices = paddle.compat.max(x.astype('int32'), 1)
      result = values.astype('bool'), indices
alternatives:
  - api: paddle.max
    note:
      zh: 适用于只需要值的情形；维度参数叫 `axis`，不能比较两个 Tensor。
      en: For when only the values are needed. It calls the dimension `axis`, and cannot compare two tensors.
  - api: paddle.maximum
    note:
      zh: 两个 Tensor 逐元素比较。
      en: Compares two tensors element by element.
