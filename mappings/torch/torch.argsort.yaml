api: torch.argsort
description:
  zh: 给出能把 Tensor 排好序的下标。
  en: The indices that would sort a tensor.
signature: (input, dim=-1, descending=False, *, stable=False, out=None)
paddle:
  api: paddle.argsort
  signature: (x, axis=-1, descending=False, stable=False, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要排序的 Tensor。
      en: The tensor to sort.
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
    note:
      zh: 是否保证相等的元素维持原有次序。
      en: Whether equal elements are sure to keep their order.
  - torch: out
examples:
  - for: [out]
    note:
      zh: PyTorch 只在写明 `stable` 时才接受 `out`。
      en: PyTorch takes `out` only when `stable` is given.
    setup: |-
      x = torch.tensor([3.0, 1.0, 2.0])
      out = torch.zeros(3, dtype=torch.int64)
    torch: result = torch.argsort(x, stable=True, out=out)
    paddle: result = paddle.assign(paddle.argsort(x, stable=True), out)
caveats:
  - shared: sort_booleans
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[True, False, True], [False, False, True]])
      torch: result = torch.argsort(x)
      paddle: result = paddle.argsort(x)
