api: torch.Tensor.bfloat16
description:
  zh: 把元素转成 bfloat16。
  en: Casts the elements to bfloat16.
signature: (*, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.bfloat16
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([0.0, 1.75, -2.5])
    torch: result = x.bfloat16()
    paddle: result = x.bfloat16()
older:
  - recipe: self.astype('bfloat16')
alternatives:
  - api: paddle.Tensor.astype
    note:
      zh: 写作 `x.astype('bfloat16')`。
      en: Write `x.astype('bfloat16')`.
