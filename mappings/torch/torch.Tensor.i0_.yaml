api: torch.Tensor.i0_
description:
  zh: 逐元素求第一类零阶修正贝塞尔函数；结果写回原 Tensor。
  en: The modified Bessel function of the first kind and order 0, for each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.i0_
  signature: (name=None)
