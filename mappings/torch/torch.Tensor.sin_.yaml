api: torch.Tensor.sin_
description:
  zh: 逐元素求正弦；结果写回原 Tensor。
  en: The sine of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.sin_
  signature: (name=None)
