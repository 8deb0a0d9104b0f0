api: torch.min
description:
  zh: 沿一个维度求最小值及其下标。
  en: The smallest values along a dimension, with their indices.
signature: (input, dim, keepdim=False, *, out=None)
paddle:
  api: paddle.compat.min
  signature: (input, dim, keepdim=False, *, out=None)
prose:
  zh: 三种重载都改写为 `paddle.compat.min`。给出 `dim` 时，它与 PyTorch 一样返回最小值及其下标；同名的 `paddle.min` 不返回下标，照搬成 `paddle.min(x, 1)[0]` 不报错，得到的却只是第一行的最小值。
  en: 'All three overloads become `paddle.compat.min`. Given `dim`, it returns the values and their indices, as PyTorch does. The namesake `paddle.min` returns no indices: a copied `paddle.min(x, 1)[0]` raises nothing, but gives only the smallest value of the first row.'
params:
  - torch: input
    paddle: input
    note:
      zh: 要从中找最小值的 Tensor。
      en: The tensor to search for its smallest values.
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
    torch: result = torch.min(x, dim=1)
    paddle: result = paddle.compat.min(x, dim=1)
older:
  - recipe: min_like_torch(input, dim, keepdim)
overloads:
  - signature: (input, *, out=None)
    paddle:
      api: paddle.compat.min
      signature: (input, *, out=None)
    prose:
      zh: 在全部元素中求最小值，不返回下标。
      en: The smallest of all elements, with no index.
    params:
      - torch: input
        paddle: input
        note:
          zh: 要从中找最小值的 Tensor。
          en: The tensor to search for its smallest values.
      - torch: out
        paddle: out
    examples:
      - setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
        torch: result = torch.min(x)
        paddle: result = paddle.compat.min(x)
    older:
      - paddle:
          api: paddle.min
          signature: (x, axis=None, keepdim=False, name=None)
        params:
          - torch: input
            paddle: x
  - signature: (input, other, *, out=None)
    paddle:
      api: paddle.compat.min
      signature: (input, other, *, out=None)
    prose:
      zh: 两个 Tensor 逐元素取较小值，与 `paddle.minimum` 相同。
      en: The smaller of two tensors, element by element, as `paddle.minimum` gives.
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
        torch: result = torch.min(x, y)
        paddle: result = paddle.compat.min(x, y)
    older:
      - paddle:
          api: paddle.minimum
          signature: (x, y, name=None)
        params:
          - torch: input
            paddle: x
          - torch: other
            paddle: y
caveats:
  - note:
      zh: 只换前缀时，常见的 `torch.min(x, 1)[0]` 不报错，得到的却是第一行的最小值。这种只取值的写法，可以改为 `paddle.min(x, axis=1)`，去掉 `[0]`。
      en: With only its prefix changed, the common `torch.min(x, 1)[0]` raises nothing but gives the smallest value of the first row. Where only the values are taken like this, `paddle.min(x, axis=1)` without the `[0]` will do.
    namesake: paddle.min
    markdown: false
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = torch.min(x, 1)[0]
      paddle: result = paddle.min(x, 1)[0]
    remedy: result = paddle.compat.min(x, 1)[0]
  - shared: extreme_passes_over_nan
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[1.0, math.nan, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = torch.min(x, 1).values
      paddle: result = paddle.compat.min(x, 1).values
  - shared: extreme_of_booleans
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[True, False, True], [False, False, True]])
      torch: result = torch.min(x, 1)
      paddle: result = paddle.compat.min(x, 1)
  - shared: integer_meets_float
    example:
      setup: x, n = torch.tensor([1.5, -2.0, 3.0]), torch.tensor([2, 1, 3])
      torch: result = torch.min(x, n)
      paddle: result = paddle.compat.min(x, n)
