api: torch.Tensor.cummax
description:
  zh: 沿一个维度求累积最大值及其下标。
  en: The running maximum along a dimension, with its indices.
signature: (dim)
paddle:
  api: paddle.Tensor.cummax
  signature: (axis=None, dtype='int64', name=None)
recipe: self.cummax(axis=dim)
params:
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪个维度累积。
      en: The dimension to accumulate along.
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
    torch: result = x.cummax(dim=0).values
    paddle: result = x.cummax(axis=0)[0]
  - for: [returns]
    title:
      zh: 同时取出值和下标
      en: Values and indices together
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: |-
      found = x.cummax(dim=1)
      result = found.values, found.indices
    paddle: |-
      values, indices = x.cummax(axis=1)
      result = values, indices
caveats:
  - shared: plain_tuple_result
    markdown: false
    fix: {result: ValuesAndIndices(result)}
    example:
      setup: x = torch.tensor([2.0, 1.0, 3.0])
      torch: x.cummax(0).values
      paddle: x.cummax(axis=0).values
