api: torch.tan_
description:
  zh: 逐元素求正切；结果写回原 Tensor。
  en: The tangent of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.tan_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求正切的角度，单位为弧度；会被结果覆盖。
      en: The angles, in radians, whose tangent is taken. The result overwrites it.
