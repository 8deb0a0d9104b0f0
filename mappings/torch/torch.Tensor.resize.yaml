api: torch.Tensor.resize
description:
  zh: 改变形状，元素个数不变；已弃用。
  en: Gives another shape with the same number of elements; deprecated.
signature: (*sizes)
recipe: self.reshape(sizes)
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.resize(2, 6)
    paddle: result = x.reshape((2, 6))
probe:
  calls: ['sample(2, 3).resize(3, 2)']
