api: torch.is_pinned
description:
  zh: 判断 Tensor 是否位于锁页内存。
  en: Tells whether a tensor is in pinned memory.
signature: (input)
recipe: input.place.is_cuda_pinned_place()
examples:
  - setup: x = torch.ones(2)
    torch: result = x.is_pinned()
    paddle: result = x.place.is_cuda_pinned_place()
caveats:
  - note:
      zh: PyTorch 没有这个函数，示例的 PyTorch 一侧用的是 `Tensor.is_pinned()`。
      en: PyTorch has no such function, so the example’s PyTorch half uses `Tensor.is_pinned()`.
    when:
      torch: absent
