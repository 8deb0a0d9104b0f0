api: torch.Tensor.half
description:
  zh: 把元素转成 float16。
  en: Casts the elements to float16.
signature: (*, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.half
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([0.0, 1.75, -2.5])
    torch: result = x.half()
    paddle: result = x.half()
older:
  - recipe: self.astype('float16')
alternatives:
  - api: paddle.Tensor.astype
    note:
      zh: 通用的类型转换方法，如 `x.astype('float16')`。
      en: The general cast, as in `x.astype('float16')`.
