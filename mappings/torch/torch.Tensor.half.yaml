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
    note:
      zh: 在这些版本的 CPU 上，转成 `float16` 时向零舍入，末位可能与 PyTorch 不同。
      en: There a cast to `float16` on the CPU rounds toward zero, so the last digit may differ from PyTorch's.
alternatives:
  - api: paddle.Tensor.astype
    note:
      zh: 通用的类型转换方法，如 `x.astype('float16')`。
      en: The general cast, as in `x.astype('float16')`.
