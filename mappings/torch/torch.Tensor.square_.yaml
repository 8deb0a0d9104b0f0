api: torch.Tensor.square_
description:
  zh: 逐元素求平方；结果写回原 Tensor。
  en: The square of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.square_
  signature: (name=None)
