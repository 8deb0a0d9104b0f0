api: torch.Tensor.scatter_add_
description:
  zh: 沿一个维度，把 `src` 的元素累加到 `index` 指定的位置，重复的下标会全部计入，直接修改原 Tensor。
  en: Adds each element of `src` where `index` says along one dimension, counting every repeated index, in place.
signature: (dim, index, src)
paddle:
  api: paddle.Tensor.scatter_add_
  signature: (dim, index, src)
params:
  - torch: dim
    paddle: dim
    note:
      zh: 下标作用于哪个维度。
      en: The dimension that the indices refer to.
  - torch: index
    paddle: index
    note:
      zh: '`src` 的各元素写到该维的哪个位置，不做广播。'
      en: Where along that dimension each element of `src` goes; it is not broadcast.
  - torch: src
    paddle: src
    note:
      zh: 要加上的值，各维都不短于 `index`。
      en: The values to add; no shorter than `index` in any dimension.
examples:
  - title:
      zh: 按组求和
      en: Summing by group
    setup: |-
      x = torch.ones(3)
      index = torch.tensor([0, 1, 0, 1])
      src = torch.tensor([1.0, 2.0, 3.0, 6.0])
    torch: result = x.scatter_add_(0, index, src)
    paddle: result = x.scatter_add_(0, index, src)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(src) and src.requires_grad)
    example:
      setup: |-
        w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
        ids = torch.tensor([1, 0])
      torch: |-
        k = w[2:] * 2
        x = w * 1
        x[1:3].scatter_add_(0, ids, k)
        (x.sum() + k.sum()).backward()
        result = w.grad
      paddle: |-
        k = w[2:] * 2
        x = w * 1
        x[1:3].scatter_add_(0, ids, k)
        (x.sum() + k.sum()).backward()
        result = w.grad
