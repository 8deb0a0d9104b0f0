api: torch.Tensor.resize_as_
description:
  zh: 就地改成另一个 Tensor 的形状，元素个数可以改变。
  en: Resizes a tensor in place to another tensor's shape.
signature: (the_template, *, memory_format=None)
paddle:
  api: paddle.Tensor.resize_
  signature: (shape, fill_zero=False, name=None)
params:
  - torch: the_template
    paddle: shape
    differs: type
    note:
      zh: 提供形状的 Tensor，元素个数可以不同。
      en: The tensor whose shape is taken; it may have another number of elements.
    convert: the_template.shape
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
  - for: [the_template]
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      other = torch.zeros(2, 6)
    torch: result = x.resize_as_(other)
    paddle: result = x.resize_(other.shape)
ignore:
  catalogue/against-glossary: Here the layout decides where each existing element lands, so dropping it changes values.
