api: torch.max
description:
  zh: 求最大值。
  en: Finds the largest value.
signature: (input, dim, keepdim=False, *, out=None)
paddle:
  api: paddle.compat.max
  signature: (input, dim, keepdim=False, *, out=None)
prose:
  zh: 三种重载都改写为 `paddle.compat.max`。给出 `dim` 时，它与 PyTorch 一样返回最大值及其下标；同名的 `paddle.max` 不返回下标，照搬成 `paddle.max(x, 1)[0]` 不报错，得到的却只是第一行的最大值。
  en: 'All three overloads become `paddle.compat.max`. Given `dim`, it returns the values and their indices, as PyTorch does. The namesake `paddle.max` returns no indices: a copied `paddle.max(x, 1)[0]` raises nothing, but gives only the largest value of the first row.'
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
  - setup: x = torch.randn(3, 4)
    torch: values, indices = torch.max(x, dim=1)
    paddle: values, indices = paddle.compat.max(x, dim=1)
older:
  - recipe: max_like_torch(input, dim, keepdim)
overloads:
  - signature: (input, *, out=None)
    prose:
      zh: 只传入一个 Tensor 时，返回全部元素中的最大值，不带下标。
      en: Given one tensor alone, it returns the largest of all its elements, with no index.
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
    older:
      - paddle:
          api: paddle.max
          signature: (x, axis=None, keepdim=False, name=None)
        params:
          - torch: input
            paddle: x
  - signature: (input, other, *, out=None)
    prose:
      zh: 传入两个 Tensor 时，逐元素取较大者，与 `paddle.maximum` 相同；`paddle.max` 不支持这种用法。
      en: Given two tensors, it takes the larger element by element, as `paddle.maximum` does; `paddle.max` cannot.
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
    older:
      - paddle:
          api: paddle.maximum
          signature: (x, y, name=None)
        params:
          - torch: input
            paddle: x
          - torch: other
            paddle: y
caveats:
  - note:
      zh: 把 `torch.max(x, 1)[0]` 照搬成 `paddle.max(x, 1)[0]` 不会报错，得到的却是第一行的最大值。只需要值时，可以写成 `paddle.max(x, axis=1)`，不再取 `[0]`。
      en: Copying `torch.max(x, 1)[0]` as `paddle.max(x, 1)[0]` raises nothing, but gives the largest value of the first row. For the values alone, write `paddle.max(x, axis=1)`, without the `[0]`.
    namesake: paddle.max
    markdown: false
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
  - shared: extreme_of_booleans
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[True, False, True], [False, False, True]])
      torch: result = torch.max(x, 1)
      paddle: result = paddle.compat.max(x, 1)
  - shared: integer_meets_float
    example:
      setup: x, n = torch.tensor([1.5, -2.0, 3.0]), torch.tensor([2, 1, 3])
      torch: result = torch.max(x, n)
      paddle: result = paddle.compat.max(x, n)
