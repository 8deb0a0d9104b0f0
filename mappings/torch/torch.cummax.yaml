api: torch.cummax
description:
  zh: 沿一个维度求累积最大值及其下标。
  en: The running maximum along a dimension, with its indices.
signature: (input, dim, *, out=None)
paddle:
  api: paddle.cummax
  signature: (x, axis=None, dtype='int64', name=None)
recipe: paddle.cummax(input, axis=dim)
params:
  - torch: input
    paddle: x
    note:
      zh: 要从中找最大值的 Tensor。
      en: The tensor to search for its largest values.
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪个维度累积。
      en: The dimension to accumulate along.
  - torch: out
    note:
      zh: 用来接收值和下标的两个已有 Tensor。
      en: Two existing tensors that receive the values and the indices.
  - paddle: dtype
    note:
      zh: 返回的下标采用的整数类型。
      en: The integer type of the returned indices.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回带 `values` 和 `indices` 属性的具名元组；Paddle 返回普通元组，只能解包或按位置取。
    en: PyTorch returns a named tuple with `values` and `indices`. Paddle returns a plain tuple, so unpack or index it.
examples:
  - for: [returns]
    title:
      zh: '`values` 改为 `[0]`，`indices` 改为 `[1]`'
      en: '`values` becomes `[0]`, and `indices` `[1]`'
    setup: x = torch.tensor([2.0, 1.0, 3.0])
    torch: result = torch.cummax(x, dim=0).values
    paddle: result = paddle.cummax(x, axis=0)[0]
  - for: [returns]
    title:
      zh: 同时取出值和下标
      en: Values and indices together
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: |-
      found = torch.cummax(x, dim=1)
      result = found.values, found.indices
    paddle: |-
      values, indices = paddle.cummax(x, axis=1)
      result = values, indices
  - for: [out]
    setup: |-
      x = torch.tensor([2.0, 1.0, 3.0])
      values = torch.zeros(3)
      indices = torch.zeros(3, dtype=torch.int64)
    torch: result = torch.cummax(x, 0, out=(values, indices))
    paddle: |-
      found = paddle.cummax(x, axis=0)
      result = paddle.assign(found[0], values), paddle.assign(found[1], indices)
caveats:
  - shared: plain_tuple_result
    markdown: false
    fix: {result: ValuesAndIndices(result)}
    example:
      setup: x = torch.tensor([2.0, 1.0, 3.0])
      torch: torch.cummax(x, 0).values
      paddle: paddle.cummax(x, axis=0).values
