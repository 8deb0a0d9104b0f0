api: torch.Tensor.atanh
description:
  zh: 逐元素求反双曲正切。
  en: The inverse hyperbolic tangent of each element.
signature: ()
paddle:
  api: paddle.Tensor.atanh
  signature: (name=None, *, out=None)
params:
  - paddle: out
