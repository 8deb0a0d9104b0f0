api: torch.utils.swap_tensors
description:
  zh: 交换两个 Tensor 对象的内容。
  en: Swaps the contents of two tensor objects.
signature: (t1, t2)
examples:
  - setup: a, b = torch.zeros(2), torch.ones(2)
    torch: |-
      torch.utils.swap_tensors(a, b)
      result = a, b
    paddle: |-
      kept = a.clone()
      paddle.assign(b, a)
      paddle.assign(kept, b)
      result = a, b
