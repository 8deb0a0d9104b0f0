api: torch.Tensor.log10_
description:
  zh: 逐元素求以 10 为底的对数；结果写回原 Tensor。
  en: The base-10 logarithm of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.log10_
  signature: (name=None)
