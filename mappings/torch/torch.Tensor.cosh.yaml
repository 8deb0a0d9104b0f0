api: torch.Tensor.cosh
description:
  zh: 逐元素求双曲余弦。
  en: The hyperbolic cosine of each element.
signature: ()
paddle:
  api: paddle.Tensor.cosh
  signature: (name=None, *, out=None)
params:
  - paddle: out
