api: torch.Tensor.scatter_reduce_
description:
  zh: 沿一个维度，把 `src` 的元素归约到 `index` 指定的位置，直接修改原 Tensor。
  en: Reduces the elements of `src` into the positions that `index` names along one dimension, in place.
signature: (dim, index, src, reduce, *, include_self=True)
paddle:
  api: paddle.Tensor.put_along_axis_
  signature: (indices, values, axis, reduce='assign', include_self=True, broadcast=True)
prose:
  zh: 两者的参数顺序不同：Paddle 的维度排在下标和值之后，即 `(index, src, dim, reduce)`。
  en: 'The order of the arguments differs: Paddle takes the dimension after the indices and values, as in `(index, src, dim, reduce)`.'
params:
  - torch: dim
    paddle: axis
    note:
      zh: 下标作用于哪个维度。
      en: The dimension that the indices refer to.
  - torch: index
    paddle: indices
    note:
      zh: '`src` 的各元素写到该维的哪个位置，不做广播。'
      en: Where along that dimension each element of `src` goes; it is not broadcast.
  - torch: src
    paddle: values
    note:
      zh: 参与归约的值，各维都不短于 `index`。
      en: The values to reduce; no shorter than `index` in any dimension.
  - torch: reduce
    paddle: reduce
    differs: usage
    note:
      zh: 落在同一位置的值如何合并：`'sum'`、`'prod'`、`'mean'`、`'amax'` 或 `'amin'`。前两种在 Paddle 中写作 `'add'` 和 `'multiply'`。
      en: 'How values that land together combine: `''sum''`, `''prod''`, `''mean''`, `''amax''` or `''amin''`. Paddle calls the first two `''add''` and `''multiply''`.'
    convert: "{'sum': 'add', 'prod': 'multiply'}.get(reduce, reduce)"
  - torch: include_self
    paddle: include_self
    note:
      zh: 被选中位置上的原值是否也参与归约。
      en: Whether the old value at a chosen position joins the reduction.
  - paddle: broadcast
    note:
      zh: 是否把下标和值广播到输入的形状；PyTorch 不广播。
      en: Whether indices and values are broadcast to the input's shape; PyTorch does not.
    set: 'False'
examples:
  - for: [reduce]
    setup: |-
      x = torch.ones(3)
      index = torch.tensor([0, 1, 0, 1])
      src = torch.tensor([1.0, 2.0, 3.0, 6.0])
    torch: result = x.scatter_reduce_(0, index, src, 'sum', include_self=False)
    paddle: result = x.put_along_axis_(index, src, 0, 'add', include_self=False, broadcast=False)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: |-
        w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
        other = torch.tensor([0.5, 2.0])
      torch: |-
        x = w * 1
        x[1:3].scatter_reduce_(0, torch.tensor([0]), other[:1], "prod")
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].put_along_axis_(axis=0, indices=paddle.tensor([0]), values=other[:1], reduce='multiply', broadcast=False)
        x.sum().backward()
        result = w.grad
