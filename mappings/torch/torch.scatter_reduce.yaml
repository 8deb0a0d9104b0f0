api: torch.scatter_reduce
description:
  zh: 沿一个维度，把 `src` 的元素归约到 `index` 指定的位置。
  en: Reduces the elements of `src` into the positions that `index` names along one dimension.
signature: (input, dim, index, src, reduce, *, include_self=True, out=None)
paddle:
  api: paddle.scatter_reduce
  signature: (input, dim, index, src, reduce, *, include_self=True)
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
      zh: 参与归约的值，各维都不短于 `index`。
      en: The values to reduce; no shorter than `index` in any dimension.
  - torch: reduce
    paddle: reduce
    note:
      zh: 落在同一位置的值如何合并：`'sum'`、`'prod'`、`'mean'`、`'amax'` 或 `'amin'`。
      en: "How values that land together combine: `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`."
  - torch: include_self
    paddle: include_self
    note:
      zh: 被选中位置上的原值是否也参与归约。
      en: Whether the old value at a chosen position joins the reduction.
  - torch: out
examples:
  - title:
      zh: 按组求平均，不计原值
      en: Averaging by group, without the old values
    note:
      zh: 没有下标指向的位置仍保持原值。
      en: A position that no index names still keeps its value.
    setup: |-
      x = torch.ones(3)
      index = torch.tensor([0, 1, 0, 1])
      src = torch.tensor([1.0, 2.0, 3.0, 6.0])
    torch: result = torch.scatter_reduce(x, 0, index, src, 'mean', include_self=False)
    paddle: result = paddle.scatter_reduce(x, 0, index, src, 'mean', include_self=False)
  - title:
      zh: 按组取最大值
      en: The maximum of each group
    setup: |-
      x = torch.ones(3)
      index = torch.tensor([0, 1, 0, 1])
      src = torch.tensor([1.0, 2.0, 3.0, 6.0])
    torch: result = torch.scatter_reduce(x, 0, index, src, 'amax')
    paddle: result = paddle.scatter_reduce(x, 0, index, src, 'amax')
  - for: [out]
    setup: |-
      x = torch.ones(3)
      index = torch.tensor([0, 1, 0, 1])
      src = torch.tensor([1.0, 2.0, 3.0, 6.0])
      out = torch.zeros(3)
    torch: result = torch.scatter_reduce(x, 0, index, src, 'sum', out=out)
    paddle: result = paddle.assign(paddle.scatter_reduce(x, 0, index, src, 'sum'), out)
