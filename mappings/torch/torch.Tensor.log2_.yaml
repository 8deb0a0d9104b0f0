api: torch.Tensor.log2_
description:
  zh: 逐元素求以 2 为底的对数；结果写回原 Tensor。
  en: The base-2 logarithm of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.log2_
  signature: (name=None)
