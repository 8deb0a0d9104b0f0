api: torch.Tensor.atan
description:
  zh: 逐元素求反正切，结果的单位为弧度。
  en: The arctangent of each element, in radians.
signature: ()
paddle:
  api: paddle.Tensor.atan
  signature: (name=None)
