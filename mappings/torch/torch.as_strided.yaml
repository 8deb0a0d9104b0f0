api: torch.as_strided
description:
  zh: 按给定的形状、步长和起点，为同一块存储建立视图。
  en: Views the same storage with a given shape, strides and starting point.
signature: (input, size, stride, storage_offset=None)
paddle:
  api: paddle.as_strided
  signature: (x, shape, stride, offset=0, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 提供存储的 Tensor。
      en: The tensor whose storage is viewed.
  - torch: size
    paddle: shape
    note:
      zh: 视图的形状。
      en: The shape of the view.
  - torch: stride
    paddle: stride
    note:
      zh: 各维的下标每加 1，在存储中前进多少个元素。
      en: How many elements of storage one step along each dimension moves.
  - torch: storage_offset
    paddle: offset
    differs: usage
    note:
      zh: 视图在存储中的起点。PyTorch 以元素计，Paddle 以字节计。不指定时 PyTorch 沿用输入的起点，Paddle 从存储的开头算起，所以输入是视图时要传入 `x.offset`。
      en: 'Where the view starts in storage: in elements in PyTorch, in bytes in Paddle. Left out, it is the input''s own start in PyTorch and the storage''s in Paddle, so pass `x.offset` when the input is a view.'
    convert: input.offset if storage_offset is None else storage_offset * input.element_size()
examples:
  - for: [storage_offset]
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.as_strided(x, (2, 2), (4, 1), 4)
    paddle: result = paddle.as_strided(x, (2, 2), (4, 1), 4 * x.element_size())
  - title:
      zh: 输入本身是视图
      en: When the input is itself a view
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: |-
      rows = x[1:]
      result = torch.as_strided(rows, (2, 2), (4, 1))
    paddle: |-
      rows = x[1:]
      result = paddle.as_strided(rows, (2, 2), (4, 1), rows.offset)
probe:
  calls:
    - torch.as_strided(sample(6), [2, 2], [1, 2])
  inputs:
    input: torch.rand(8)
    size: '[2, 2]'
    stride: '[1, 2]'
    storage_offset: '1'
caveats:
  - note:
      zh: 照搬 `storage_offset` 的数值不会报错，但取到的是别的元素。
      en: Copying the value of `storage_offset` raises nothing, but selects other elements.
    if: storage_offset not in (None, 0)
    avoided: true
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: result = torch.as_strided(x, (2, 2), (4, 1), 4)
      paddle: result = paddle.as_strided(x, (2, 2), (4, 1), 4)
  - note:
      zh: 视图中有元素重叠时，PyTorch 把各处的梯度相加，Paddle 只保留其中一份。需要求导时改用 `paddle.take` 按下标取值。
      en: Where elements of the view overlap, PyTorch adds up their gradients and Paddle keeps only one. To differentiate, pick by index with `paddle.take`.
    inputs: [gradient]
    example:
      setup: x = torch.arange(4.0)
      torch: |-
        x.requires_grad_()
        torch.as_strided(x, (3, 2), (1, 1)).sum().backward()
        result = x.grad
      paddle: |-
        x.stop_gradient = False
        paddle.as_strided(x, (3, 2), (1, 1)).sum().backward()
        result = x.grad
    remedy: |-
      x.stop_gradient = False
      index = paddle.arange(3).unsqueeze(1) + paddle.arange(2)
      paddle.take(x, index).sum().backward()
      result = x.grad
  - note:
      zh: 输入本身是带偏移的视图时，Paddle 把梯度传到错位的元素上，且不报错。要在原 Tensor 上调用。
      en: When the input is itself a view with an offset, Paddle silently sends the gradient to shifted elements. Call it on the base tensor.
    if: input.storage_offset() > 0
    inputs: [gradient]
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0, 4.0, 5.0], requires_grad=True)
      torch: |-
        y = torch.as_strided(x[1:], (2,), (2,))
        y.sin().sum().backward()
        result = x.grad
      paddle: |-
        tail = x[1:]
        y = paddle.as_strided(tail, (2,), (2,), tail.offset)
        y.sin().sum().backward()
        result = x.grad
    remedy: |-
      y = paddle.as_strided(x, (2,), (2,), x.element_size())
      y.sin().sum().backward()
      result = x.grad
