api: torch.resize_as_
description:
  zh: 就地改成另一个 Tensor 的形状，是 `Tensor.resize_as_` 的函数形式。
  en: 'Resizes a tensor in place to the shape of another: `Tensor.resize_as_` as a function.'
signature: (input, the_template, *, memory_format=None)
paddle:
  api: paddle.Tensor.resize_
  signature: (self, shape, fill_zero=False, name=None)
recipe: input.resize_(the_template.shape) if memory_format is None else ...
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `resize_`。
      en: The tensor to change in place; in Paddle, call the method `resize_` on it.
  - torch: the_template
    paddle: shape
    differs: type
    note:
      zh: 提供形状的 Tensor，元素个数可以不同。
      en: The tensor whose shape is taken; it may have another number of elements.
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
  - for: [input, the_template]
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      other = torch.zeros(2, 6)
    torch: result = torch.resize_as_(x, other)
    paddle: result = x.resize_(other.shape)
probe:
  calls:
    - torch.resize_as_(sample(2, 3), sample(3, 2))
ignore:
  catalogue/against-glossary: Here the layout decides where each existing element lands, so dropping it changes values.
