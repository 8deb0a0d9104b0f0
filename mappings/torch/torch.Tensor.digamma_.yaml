api: torch.Tensor.digamma_
description:
  zh: 逐元素求双伽马函数，即伽马函数的对数的导数；结果写回原 Tensor。
  en: The digamma function, the derivative of the log-gamma function, of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.digamma_
  signature: (name=None)
