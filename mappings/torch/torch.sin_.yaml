api: torch.sin_
description:
  zh: 逐元素求正弦；结果写回原 Tensor。
  en: The sine of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.sin_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求正弦的角度，单位为弧度；会被结果覆盖。
      en: The angles, in radians, whose sine is taken. The result overwrites it.
