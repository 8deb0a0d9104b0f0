api: torch.Tensor.float
description:
  zh: 把元素转成 float32。
  en: Casts the elements to float32.
signature: (*, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.float
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([0.0, 1.75, -2.5])
    torch: result = x.float()
    paddle: result = x.float()
older:
  - recipe: self.astype('float32')
alternatives:
  - api: paddle.Tensor.astype
    note:
      zh: 通用的类型转换方法，如 `x.astype('float32')`。
      en: The general cast, as in `x.astype('float32')`.
