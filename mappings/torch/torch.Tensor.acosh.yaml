api: torch.Tensor.acosh
description:
  zh: 逐元素求反双曲余弦。
  en: The inverse hyperbolic cosine of each element.
signature: ()
paddle:
  api: paddle.Tensor.acosh
  signature: (name=None, *, out=None)
params:
  - paddle: out
