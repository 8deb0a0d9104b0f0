api: torch.Tensor.lgamma
description:
  zh: 逐元素求伽马函数绝对值的自然对数。
  en: The natural logarithm of the absolute gamma function of each element.
signature: ()
paddle:
  api: paddle.Tensor.lgamma
  signature: (name=None)
