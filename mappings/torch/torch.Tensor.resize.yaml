api: torch.Tensor.resize
description:
  zh: 改变形状，元素个数不变；已弃用。
  en: Gives another shape with the same number of elements; deprecated.
signature: (*sizes)
paddle:
  api: paddle.Tensor.reshape
  signature: (shape, name=None)
recipe: self.reshape(sizes)
params:
  - torch: '*sizes'
    paddle: shape
    differs: usage
    note:
      zh: 新的形状；PyTorch 逐个传入各维的长度，Paddle 的 `shape` 是它们组成的元组或列表。
      en: The new shape; PyTorch takes the lengths one by one, and Paddle's `shape` is a tuple or list of them.
examples:
  - for: [sizes]
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.resize(2, 6)
    paddle: result = x.reshape((2, 6))
probe:
  calls: ['sample(2, 3).resize(3, 2)']
