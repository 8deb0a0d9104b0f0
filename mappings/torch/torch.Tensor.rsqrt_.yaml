api: torch.Tensor.rsqrt_
description:
  zh: 逐元素求平方根的倒数；结果写回原 Tensor。
  en: The reciprocal of the square root of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.rsqrt_
  signature: (name=None)
