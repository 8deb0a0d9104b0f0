api: torch.Tensor.reshape_as
description:
  zh: 换成另一个 Tensor 的形状。
  en: Reshapes a tensor to another tensor's shape.
signature: (other)
paddle:
  api: paddle.Tensor.reshape
  signature: (shape, name=None)
params:
  - torch: other
    paddle: shape
    differs: type
    note:
      zh: 提供形状的 Tensor，元素个数须相同。
      en: The tensor whose shape is taken; it must have as many elements.
    convert: other.shape
examples:
  - for: [other]
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      other = torch.zeros(2, 6)
    torch: result = x.reshape_as(other)
    paddle: result = x.reshape(other.shape)
