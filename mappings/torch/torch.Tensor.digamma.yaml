api: torch.Tensor.digamma
description:
  zh: 逐元素求双伽马函数，即伽马函数的对数的导数。
  en: The digamma function, the derivative of the log-gamma function, of each element.
signature: ()
paddle:
  api: paddle.Tensor.digamma
  signature: (name=None)
