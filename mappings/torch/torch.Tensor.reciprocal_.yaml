api: torch.Tensor.reciprocal_
description:
  zh: 逐元素求倒数；结果写回原 Tensor。
  en: The reciprocal of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.reciprocal_
  signature: (name=None)
