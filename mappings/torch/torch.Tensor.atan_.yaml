api: torch.Tensor.atan_
description:
  zh: 逐元素求反正切，结果的单位为弧度；结果写回原 Tensor。
  en: The arctangent of each element, in radians; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.atan_
  signature: (name=None)
