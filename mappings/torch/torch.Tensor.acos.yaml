api: torch.Tensor.acos
description:
  zh: 逐元素求反余弦，结果的单位为弧度。
  en: The arccosine of each element, in radians.
signature: ()
paddle:
  api: paddle.Tensor.acos
  signature: (name=None, *, out=None)
params:
  - paddle: out
