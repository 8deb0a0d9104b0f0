api: torch.Tensor.atanh_
description:
  zh: 逐元素求反双曲正切；结果写回原 Tensor。
  en: The inverse hyperbolic tangent of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.atanh_
  signature: (name=None)
