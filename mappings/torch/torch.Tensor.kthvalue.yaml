api: torch.Tensor.kthvalue
description:
  zh: 沿一个维度取第 `k` 小的元素及其下标。
  en: The `k`-th smallest element along a dimension, with its index.
signature: (k, dim=-1, keepdim=False)
paddle:
  api: paddle.Tensor.kthvalue
  signature: (k, axis=None, keepdim=False, name=None)
recipe: self.kthvalue(k, axis=dim, keepdim=keepdim)
params:
  - torch: k
    paddle: k
    note:
      zh: 从小到大的名次，从 1 数起。
      en: The rank in ascending order, counted from 1.
  - torch: dim
    paddle: axis
    same_default: true
    note:
      zh: 沿哪个维度挑选。
      en: The dimension to select along.
  - torch: keepdim
    paddle: keepdim
returns:
  action: rewrite
  note:
    zh: PyTorch 返回带 `values` 和 `indices` 属性的具名元组；Paddle 返回普通元组，只能解包或按位置取。
    en: PyTorch returns a named tuple with `values` and `indices`. Paddle returns a plain tuple, so unpack or index it.
examples:
  - for: [returns]
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = x.kthvalue(2, dim=1).values
    paddle: result = x.kthvalue(2, axis=1)[0]
caveats:
  - shared: tied_indices
    example:
      setup: x = torch.arange(40.0) % 3
      torch: result = x.kthvalue(7)[1]
      paddle: result = x.kthvalue(7)[1]
  - shared: plain_tuple_result
    markdown: false
    fix: {result: ValuesAndIndices(result)}
    example:
      setup: x = torch.tensor([2.0, 1.0, 3.0])
      torch: x.kthvalue(2).values
      paddle: x.kthvalue(2).values
