api: torch.Tensor.sinh_
description:
  zh: 逐元素求双曲正弦；结果写回原 Tensor。
  en: The hyperbolic sine of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.sinh_
  signature: (name=None)
