api: torch.Tensor.cosh_
description:
  zh: 逐元素求双曲余弦；结果写回原 Tensor。
  en: The hyperbolic cosine of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.cosh_
  signature: (name=None)
