api: torch.Tensor.mode
description:
  zh: 沿一个维度求众数及其下标。
  en: The most frequent value along a dimension, with its index.
signature: (dim=-1, keepdim=False)
paddle:
  api: paddle.Tensor.mode
  signature: (axis=-1, keepdim=False, name=None)
recipe: self.mode(dim, keepdim)
params:
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪个维度归约。
      en: The dimension to reduce.
  - torch: keepdim
    paddle: keepdim
returns:
  action: rewrite
  note:
    zh: PyTorch 返回带 `values` 和 `indices` 属性的具名元组；Paddle 返回普通元组，只能解包或按位置取。
    en: PyTorch returns a named tuple with `values` and `indices`. Paddle returns a plain tuple, so unpack or index it.
examples:
  - for: [returns]
    setup: x = torch.tensor([[1, 2, 2], [3, 3, 0]])
    torch: result = x.mode(dim=1).values
    paddle: result = x.mode(axis=1)[0]
caveats:
  - shared: plain_tuple_result
    markdown: false
    fix: {result: ValuesAndIndices(result)}
    example:
      setup: a = torch.tensor([1, 2, 2])
      torch: result = a.mode().values
      paddle: result = a.mode().values
  - shared: mode_with_nan
    example:
      setup: x = torch.tensor([math.nan, 2.0])
      torch: result = x.mode(0)
      paddle: result = x.mode(0)
  - shared: mode_of_scalar
    example:
      setup: x = torch.tensor(7.0)
      torch: result = x.mode(0, True)
      paddle: result = x.mode(0, True)
