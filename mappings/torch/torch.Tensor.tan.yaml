api: torch.Tensor.tan
description:
  zh: 逐元素求正切。
  en: The tangent of each element.
signature: ()
paddle:
  api: paddle.Tensor.tan
  signature: (name=None)
