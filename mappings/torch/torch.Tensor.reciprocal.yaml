api: torch.Tensor.reciprocal
description:
  zh: 逐元素求倒数。
  en: The reciprocal of each element.
signature: ()
paddle:
  api: paddle.Tensor.reciprocal
  signature: (name=None)
