api: torch.Tensor.log_
description:
  zh: 逐元素求自然对数；结果写回原 Tensor。
  en: The natural logarithm of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.log_
  signature: (name=None)
