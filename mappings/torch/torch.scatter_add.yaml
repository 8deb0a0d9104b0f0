api: torch.scatter_add
description:
  zh: 沿一个维度，把 `src` 的元素累加到 `index` 指定的位置，重复的下标会全部计入。
  en: Adds each element of `src` where `index` says along one dimension, counting every repeated index.
signature: (input, dim, index, src, *, out=None)
paddle:
  api: paddle.scatter_add
  signature: (input, dim, index, src)
params:
  - torch: input
    paddle: input
    note:
      zh: 被写入的 Tensor，未被下标选中的位置保持原值。
      en: The tensor written to; positions that no index names keep their values.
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
  - torch: out
examples:
  - title:
      zh: 按组求和
      en: Summing by group
    setup: |-
      x = torch.ones(3)
      index = torch.tensor([0, 1, 0, 1])
      src = torch.tensor([1.0, 2.0, 3.0, 6.0])
    torch: result = torch.scatter_add(x, 0, index, src)
    paddle: result = paddle.scatter_add(x, 0, index, src)
  - for: [out]
    setup: |-
      x = torch.ones(3)
      index = torch.tensor([0, 1, 0, 1])
      src = torch.tensor([1.0, 2.0, 3.0, 6.0])
      out = torch.zeros(3)
    torch: result = torch.scatter_add(x, 0, index, src, out=out)
    paddle: result = paddle.assign(paddle.scatter_add(x, 0, index, src), out)
