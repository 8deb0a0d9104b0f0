api: torch.Tensor.erf
description:
  zh: 逐元素求高斯误差函数。
  en: The Gauss error function of each element.
signature: ()
paddle:
  api: paddle.Tensor.erf
  signature: (name=None)
