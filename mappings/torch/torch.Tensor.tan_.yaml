api: torch.Tensor.tan_
description:
  zh: 逐元素求正切；结果写回原 Tensor。
  en: The tangent of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.tan_
  signature: (name=None)
