api: torch.Tensor.asin_
description:
  zh: 逐元素求反正弦，结果的单位为弧度；结果写回原 Tensor。
  en: The arcsine of each element, in radians; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.asin_
  signature: (name=None)
