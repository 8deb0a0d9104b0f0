api: torch.Tensor.abs
description:
  zh: 逐元素求绝对值，对复数则求模。
  en: The absolute value of each element, or the modulus of a complex one.
signature: ()
paddle:
  api: paddle.Tensor.abs
  signature: (name=None, *, out=None)
params:
  - paddle: out
