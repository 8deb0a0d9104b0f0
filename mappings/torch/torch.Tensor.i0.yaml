api: torch.Tensor.i0
description:
  zh: 逐元素求第一类零阶修正贝塞尔函数。
  en: The modified Bessel function of the first kind and order 0, for each element.
signature: ()
paddle:
  api: paddle.Tensor.i0
  signature: (name=None)
