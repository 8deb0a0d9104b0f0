api: torch.Tensor.argsort
description:
  zh: 给出能把 Tensor 排好序的下标。
  en: The indices that would sort a tensor.
signature: (dim=-1, descending=False, *, stable=None)
paddle:
  api: paddle.Tensor.argsort
  signature: (axis=-1, descending=False, stable=False, name=None)
params:
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪个维度排序。
      en: The dimension to sort along.
  - torch: descending
    paddle: descending
    note:
      zh: 是否从大到小排列。
      en: Whether the largest come first.
  - torch: stable
    paddle: stable
    same_default: true
    note:
      zh: 是否保证相等的元素维持原有次序。
      en: Whether equal elements are sure to keep their order.
caveats:
  - shared: sort_booleans
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[True, False, True], [False, False, True]])
      torch: result = x.argsort()
      paddle: result = x.argsort()
