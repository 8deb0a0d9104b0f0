api: torch.Tensor.resize_as
description:
  zh: 改成另一个 Tensor 的形状，元素个数不变；已弃用。
  en: Gives the shape of another tensor with the same number of elements; deprecated.
signature: (tensor)
recipe: self.reshape(tensor.shape)
examples:
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      other = torch.zeros(2, 6)
    torch: result = x.resize_as(other)
    paddle: result = x.reshape(other.shape)
probe:
  calls: ['sample(2, 3).resize_as(sample(3, 2))']
