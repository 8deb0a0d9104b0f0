api: torch.Tensor.asinh_
description:
  zh: 逐元素求反双曲正弦；结果写回原 Tensor。
  en: The inverse hyperbolic sine of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.asinh_
  signature: (name=None)
