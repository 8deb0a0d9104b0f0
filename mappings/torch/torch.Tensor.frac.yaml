api: torch.Tensor.frac
description:
  zh: 逐元素取小数部分，符号与原数相同。
  en: The fractional part of each element, with the element’s sign.
signature: ()
paddle:
  api: paddle.Tensor.frac
  signature: (name=None, *, out=None)
params:
  - paddle: out
