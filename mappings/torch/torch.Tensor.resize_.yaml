api: torch.Tensor.resize_
description:
  zh: 就地改成任意形状：变小时保留存储中靠前的元素，变大时新增的元素未初始化。
  en: 'Gives a tensor any shape in place: shrinking keeps the first elements of its storage, and growing adds uninitialised ones.'
signature: (*size, memory_format=None)
paddle:
  api: paddle.Tensor.resize_
  signature: (shape, fill_zero=False, name=None)
params:
  - torch: size
    paddle: shape
    differs: usage
    note:
      zh: 新的形状，元素总数可以与原来不同。
      en: The new shape, which may hold another number of elements.
    convert: list(size)
  - torch: memory_format
    action: unsupported
    note:
      zh: 按什么排布重新解读原有的内存；`torch.channels_last` 会改变各元素所在的位置，默认的排布则不必传入。
      en: The layout by which the existing memory is read anew; `torch.channels_last` moves the elements, and the default need not be passed.
  - paddle: fill_zero
    note:
      zh: 扩大时是否把新增的元素置零；PyTorch 不初始化它们。
      en: Whether new elements are zeroed when it grows; PyTorch leaves them uninitialised.
examples:
  - for: [size]
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.resize_(2, 3)
    paddle: result = x.resize_([2, 3])
  - title:
      zh: 对视图调用
      en: On a view
    note:
      zh: '`clone()` 之后不再与 `x` 共享内存。'
      en: After `clone()` the memory is no longer shared with `x`.
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x[1:].resize_(3)
    paddle: result = x[1:].clone().resize_([3])
caveats:
  - note:
      zh: 对 `x[1:]` 这样的视图调用时，Paddle 从整块存储的开头取元素，而不是从视图的起点，且不报错。请先调用 `clone()`。
      en: On a view such as `x[1:]`, Paddle silently takes elements from the start of the whole storage, not from the start of the view. Call `clone()` first.
    inputs: [view]
  - note:
      zh: 对 `zeros` 创建的空 Tensor 调用时，Paddle 只改形状而不分配内存，随后的运算会报错。这时改用 `paddle.empty` 新建。
      en: On an empty tensor made by `zeros`, Paddle changes the shape but allocates no memory, and the next operation raises. Make a new one with `paddle.empty` instead.
    inputs: [empty]
    example:
      torch: |-
        x = torch.zeros(0, 1)
        result = x.resize_(2, 2).fill_(1.0)
      paddle: |-
        x = paddle.zeros([0, 1])
        result = x.resize_([2, 2]).fill_(1.0)
    remedy: result = paddle.empty([2, 2]).fill_(1.0)
ignore:
  catalogue/against-glossary: Here the layout decides where each existing element lands, so dropping it changes values.
