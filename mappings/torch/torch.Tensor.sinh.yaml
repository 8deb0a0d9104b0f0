api: torch.Tensor.sinh
description:
  zh: 逐元素求双曲正弦。
  en: The hyperbolic sine of each element.
signature: ()
paddle:
  api: paddle.Tensor.sinh
  signature: (name=None, *, out=None)
params:
  - paddle: out
