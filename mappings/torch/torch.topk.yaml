api: torch.topk
description:
  zh: 沿一个维度取最大或最小的 `k` 个元素及其下标。
  en: The `k` largest or smallest elements along a dimension, with their indices.
signature: (input, k, dim=-1, largest=True, sorted=True, *, out=None)
paddle:
  api: paddle.topk
  signature: (x, k, axis=None, largest=True, sorted=True, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 从中挑选元素的 Tensor。
      en: The tensor to select from.
  - torch: k
    paddle: k
    note:
      zh: 要取多少个元素。
      en: How many elements to take.
  - torch: dim
    paddle: axis
    keyword_alias: true
    same_default: true
    note:
      zh: 沿哪个维度挑选。
      en: The dimension to select along.
  - torch: largest
    paddle: largest
    note:
      zh: 为 `True` 时取最大的，否则取最小的。
      en: Takes the largest if `True`, else the smallest.
  - torch: sorted
    paddle: sorted
    note:
      zh: 结果是否保证有序。
      en: Whether the result is sure to be in order.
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
  - decisive: true
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: |-
      top = torch.topk(x, 2, dim=1)
      result = top.values, top.indices
    paddle: |-
      top = paddle.topk(x, 2, dim=1)
      result = top.values, top.indices
older:
  - recipe: Extreme(*paddle.topk(input, k, dim, largest, sorted))
caveats:
  - note:
      zh: '`k` 为 0 时 PyTorch 返回空 Tensor，Paddle 报错。'
      en: With `k` of 0, PyTorch returns empty tensors and Paddle raises.
    if: k == 0
    fix: {call: topk_allowing_zero}
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = torch.topk(x, 0)
      paddle: result = paddle.topk(x, 0)
