api: torch.Tensor.set_
description:
  zh: 就地改用另一个 Tensor 的内存，并可重新指定形状和步长。
  en: Makes the tensor use another’s memory in place, optionally with a new shape and strides.
signature: (source=None, storage_offset=0, size=None, stride=None)
headline: [source]
paddle:
  api: paddle.Tensor.set_
  signature: (source=None, shape=None, stride=None, offset=0, name=None)
by_keyword: true
params:
  - torch: source
    paddle: source
    note:
      zh: 提供内存的 Tensor。
      en: The tensor whose memory to use.
  - torch: storage_offset
    paddle: offset
    note:
      zh: 从内存的何处开始：PyTorch 以元素计，Paddle 以字节计。
      en: 'Where in the memory to start: in elements for PyTorch, in bytes for Paddle.'
    convert: storage_offset * source.element_size() if storage_offset else 0
  - torch: size
    paddle: shape
    note:
      zh: 新的形状。
      en: The new shape.
  - torch: stride
    paddle: stride
    note:
      zh: 各维的步长，以元素为单位。
      en: The stride of each dimension, in elements.
examples:
  - title:
      zh: 只传来源
      en: With only a source
    setup: x, src = torch.zeros(1), torch.arange(6.0)
    torch: |-
      x.set_(src)
      x[0] = 9
      result = src
    paddle: |-
      x.set_(src)
      x[0] = 9
      result = src
  - for: [storage_offset]
    setup: x, src = torch.zeros(1), torch.arange(6.0)
    torch: result = x.set_(src, 1, [2], [2])
    paddle: result = x.set_(src, shape=[2], stride=[2], offset=1 * src.element_size())
probe:
  inputs:
    self: torch.zeros(1)
    source: torch.arange(6.0)
    storage_offset: '1'
    size: '[2]'
    stride: '[2]'
  fixed: [self, source, size, stride, storage_offset]
