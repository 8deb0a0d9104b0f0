api: torch.Tensor.acos_
description:
  zh: 逐元素求反余弦，结果的单位为弧度；结果写回原 Tensor。
  en: The arccosine of each element, in radians; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.acos_
  signature: (name=None)
