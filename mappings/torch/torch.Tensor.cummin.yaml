api: torch.Tensor.cummin
description:
  zh: 沿一个维度求累积最小值及其下标。
  en: The running minimum along a dimension, with its indices.
signature: (dim)
paddle:
  api: paddle.Tensor.cummin
  signature: (axis=None, dtype='int64', name=None)
recipe: self.cummin(axis=dim)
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
    torch: result = x.cummin(dim=0).values
    paddle: result = x.cummin(axis=0)[0]
  - for: [returns]
    title:
      zh: 同时取出值和下标
      en: Values and indices together
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: |-
      found = x.cummin(dim=1)
      result = found.values, found.indices
    paddle: |-
      values, indices = x.cummin(axis=1)
      result = values, indices
caveats:
  - shared: plain_tuple_result
    markdown: false
    fix: {result: ValuesAndIndices(result)}
    example:
      setup: x = torch.tensor([2.0, 1.0, 3.0])
      torch: x.cummin(0).values
      paddle: x.cummin(axis=0).values
