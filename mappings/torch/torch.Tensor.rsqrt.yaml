api: torch.Tensor.rsqrt
description:
  zh: 逐元素求平方根的倒数。
  en: The reciprocal of the square root of each element.
signature: ()
paddle:
  api: paddle.Tensor.rsqrt
  signature: (name=None, *, out=None)
params:
  - paddle: out
