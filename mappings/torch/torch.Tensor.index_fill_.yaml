api: torch.Tensor.index_fill_
description:
  zh: 沿一个维度，把下标选中的切片填成同一个值，直接修改原 Tensor。
  en: Fills the slices that the index names along one dimension with one value, in place.
signature: (dim, index, value)
paddle:
  api: paddle.Tensor.index_fill_
  signature: (index, axis, value, name=None)
prose:
  zh: 两者的参数顺序不同：Paddle 的下标在前、维度在后，照搬会报错，需写成 `x.index_fill_(index, dim, value)`。
  en: 'The order of the arguments differs: Paddle takes the index before the dimension, and raises otherwise. Write `x.index_fill_(index, dim, value)`.'
params:
  - torch: dim
    paddle: axis
    note:
      zh: 下标作用于哪个维度。
      en: The dimension that the indices refer to.
  - torch: index
    paddle: index
    note:
      zh: 一维下标，每个下标选中该维上的一整个切片。
      en: A 1-D index; each entry chooses a whole slice along that dimension.
  - torch: value
    paddle: value
    note:
      zh: 填入的数，也可以是零维 Tensor。
      en: The number to fill in, or a 0-D tensor.
caveats:
  - note:
      zh: '`value` 是需要梯度的 Tensor 且 `index` 有重复时，Paddle 把重复位置的梯度累加多次，PyTorch 只算一次。'
      en: Where `value` is a tensor that needs a gradient and `index` has repeats, Paddle adds a repeated position’s gradient several times and PyTorch once.
    if: torch.is_tensor(value) and index.unique().numel() < index.numel()
    inputs: [gradient]
    fix: {arguments: {index: index.unique()}}
    example:
      setup: |-
        x = torch.zeros(3)
        index = torch.tensor([0, 2, 2])
        value = torch.tensor(2.0, requires_grad=True)
      torch: |-
        x.index_fill_(0, index, value).sum().backward()
        result = value.grad
      paddle: |-
        x.index_fill_(index, 0, value).sum().backward()
        result = value.grad
  - shared: index_before_dim
    note:
      zh: 照抄 `(dim, index, value)` 的顺序时 Paddle 会报错，请写成 `x.index_fill_(axis=dim, index=index, value=value)`。
      en: Given `(dim, index, value)` in PyTorch’s order, Paddle raises; write `x.index_fill_(axis=dim, index=index, value=value)`.
    markdown: false
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        index = torch.tensor([2, 0])
      torch: result = x.index_fill_(1, index, -1.0)
      paddle: result = x.index_fill_(1, index, -1.0)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: |-
        w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
        ids = torch.tensor([1, 0])
      torch: |-
        x = w * 1
        x[1:3].index_fill_(0, ids, 0.0)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].index_fill_(axis=0, index=ids, value=0.0)
        x.sum().backward()
        result = w.grad
