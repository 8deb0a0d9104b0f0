api: torch.Tensor.tanh_
description:
  zh: 逐元素求双曲正切；结果写回原 Tensor。
  en: The hyperbolic tangent of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.tanh_
  signature: (name=None)
