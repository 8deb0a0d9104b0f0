api: torch.Tensor.lgamma_
description:
  zh: 逐元素求伽马函数绝对值的自然对数；结果写回原 Tensor。
  en: The natural logarithm of the absolute gamma function of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.lgamma_
  signature: (name=None)
