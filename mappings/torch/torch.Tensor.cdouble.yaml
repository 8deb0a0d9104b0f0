api: torch.Tensor.cdouble
description:
  zh: 把元素转成 complex128。
  en: Casts the elements to complex128.
signature: (*, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.cdouble
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([0.0, 1.75, -2.5])
    torch: result = x.cdouble()
    paddle: result = x.cdouble()
alternatives:
  - api: paddle.Tensor.astype
    note:
      zh: 写作 `x.astype('complex128')`。
      en: Write `x.astype('complex128')`.
