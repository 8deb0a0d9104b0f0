api: torch.Tensor.new
description:
  zh: 旧式构造方法，按数据或形状创建与当前 Tensor 同类型、同设备的 Tensor。
  en: A legacy constructor that creates a tensor with this one’s dtype and device, from data or a shape.
signature: (*args, device=None)
recipe: self.new_empty(args) if len(args) > 1 else ...
examples:
  - title:
      zh: 按形状创建，元素未初始化
      en: From a shape, uninitialised
    setup: x = torch.tensor([1, 2, 3])
    torch: result = x.new(2, 3).shape
    paddle: result = x.new_empty(2, 3).shape
  - markdown: true
    title:
      zh: 按数据创建
      en: From data
    setup: x = torch.ones(2)
    torch: result = x.new([1, 2])
    paddle: result = paddle.tensor([1, 2], dtype=x.dtype, device=x.place)
