api: torch.Tensor.double
description:
  zh: 把元素转成 float64。
  en: Casts the elements to float64.
signature: (*, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.double
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([0.0, 1.75, -2.5])
    torch: result = x.double()
    paddle: result = x.double()
older:
  - recipe: self.astype('float64')
alternatives:
  - api: paddle.Tensor.astype
    note:
      zh: 写作 `x.astype('float64')`。
      en: Write `x.astype('float64')`.
