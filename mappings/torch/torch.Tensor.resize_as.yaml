api: torch.Tensor.resize_as
description:
  zh: 改成另一个 Tensor 的形状，元素个数不变；已弃用。
  en: Gives the shape of another tensor with the same number of elements; deprecated.
signature: (tensor)
paddle:
  api: paddle.Tensor.reshape
  signature: (shape, name=None)
params:
  - torch: tensor
    paddle: shape
    differs: type
    convert: tensor.shape
    note:
      zh: 提供形状的 Tensor；Paddle 接收形状本身。
      en: The tensor whose shape is taken; Paddle takes the shape itself.
examples:
  - for: [tensor]
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      other = torch.zeros(2, 6)
    torch: result = x.resize_as(other)
    paddle: result = x.reshape(other.shape)
probe:
  calls: ['sample(2, 3).resize_as(sample(3, 2))']
