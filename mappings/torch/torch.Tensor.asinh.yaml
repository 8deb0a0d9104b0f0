api: torch.Tensor.asinh
description:
  zh: 逐元素求反双曲正弦。
  en: The inverse hyperbolic sine of each element.
signature: ()
paddle:
  api: paddle.Tensor.asinh
  signature: (name=None)
