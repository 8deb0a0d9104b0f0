api: torch.Tensor.square
description:
  zh: 逐元素求平方。
  en: The square of each element.
signature: ()
paddle:
  api: paddle.Tensor.square
  signature: (name=None)
