api: torch.Tensor.is_pinned
description:
  zh: 判断 Tensor 是否位于锁页内存。
  en: Tells whether the tensor is in pinned memory.
signature: (device=None)
recipe: input.place.is_cuda_pinned_place()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.is_pinned()
    paddle: result = x.place.is_cuda_pinned_place()
