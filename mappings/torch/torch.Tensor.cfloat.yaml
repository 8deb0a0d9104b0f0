api: torch.Tensor.cfloat
description:
  zh: 把元素转成 complex64。
  en: Casts the elements to complex64.
signature: (*, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.cfloat
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([0.0, 1.75, -2.5])
    torch: result = x.cfloat()
    paddle: result = x.cfloat()
alternatives:
  - api: paddle.Tensor.astype
    note:
      zh: 写作 `x.astype('complex64')`。
      en: Write `x.astype('complex64')`.
