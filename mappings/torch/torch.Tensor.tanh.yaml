api: torch.Tensor.tanh
description:
  zh: 逐元素求双曲正切。
  en: The hyperbolic tangent of each element.
signature: ()
paddle:
  api: paddle.Tensor.tanh
  signature: (name=None, *, out=None)
params:
  - paddle: out
