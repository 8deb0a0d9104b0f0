api: torch.index_put
description:
  zh: 按一组下标写入或累加，相当于对 `x` 的副本做 `x[indices] = values`，返回这个副本。
  en: Writes or accumulates at a set of indices, like `x[indices] = values` on a copy of `x`, and returns the copy.
signature: (input, indices, values, accumulate=False)
paddle:
  api: paddle.index_put
  signature: (x, indices, value, accumulate=False, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 被写入的 Tensor。
      en: The tensor written to.
  - torch: indices
    paddle: indices
    note:
      zh: 由 Tensor 组成的元组，每维一个整数下标，或者是 bool 掩码。
      en: 'A tuple of tensors: an integer index for each dimension, or a bool mask.'
  - torch: values
    paddle: value
    note:
      zh: 要写入的值，会广播到选中部分的形状。
      en: The values to write, broadcast to the shape of the selection.
  - torch: accumulate
    paddle: accumulate
    note:
      zh: 是否累加到原值上，而不是覆盖。
      en: Whether to add to the old values instead of replacing them.
examples:
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      rows, cols = torch.tensor([0, 2, 0]), torch.tensor([1, 3, 1])
      values = torch.tensor([10.0, 20.0, 30.0])
    torch: result = torch.index_put(x, (rows, cols), values, accumulate=True)
    paddle: result = paddle.index_put(x, (rows, cols), values, accumulate=True)
