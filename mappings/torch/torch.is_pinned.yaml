api: torch.is_pinned
description:
  zh: 判断 Tensor 是否位于锁页内存。
  en: Tells whether a tensor is in pinned memory.
signature: (input)
recipe: input.place.is_cuda_pinned_place()
examples:
  - setup: x = torch.ones(2)
    torch: result = torch.is_pinned(x)
    paddle: result = x.place.is_cuda_pinned_place()
    skip:
      zh: 当前版本的 PyTorch 没有这个函数。
      en: Current PyTorch has no such function.
  - title:
      zh: 写成方法
      en: As a method
    setup: x = torch.ones(2)
    torch: result = x.is_pinned()
    paddle: result = x.place.is_cuda_pinned_place()
caveats:
  - note:
      zh: 当前版本的 PyTorch 没有这个函数，只有方法 `Tensor.is_pinned()`；两者的转写方式相同。
      en: Current PyTorch has no such function, only the method `Tensor.is_pinned()`; both convert alike.
    when:
      torch: absent
