api: torch.Tensor.asin
description:
  zh: 逐元素求反正弦，结果的单位为弧度。
  en: The arcsine of each element, in radians.
signature: ()
paddle:
  api: paddle.Tensor.asin
  signature: (name=None)
