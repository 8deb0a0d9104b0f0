api: torch.is_pinned
description:
  zh: 判断 Tensor 是否位于锁页内存；PyTorch 只提供同名的方法。
  en: Tells whether a tensor is in pinned memory; PyTorch has only the method of this name.
state: removable
reason:
  zh: PyTorch 2.13 没有这个函数，只有 `Tensor.is_pinned()`；在 Paddle 中写作 `x.place.is_cuda_pinned_place()`。
  en: PyTorch 2.13 has no such function, only `Tensor.is_pinned()`, which in Paddle is `x.place.is_cuda_pinned_place()`.
