api: torch.cos_
description:
  zh: 逐元素求余弦；结果写回原 Tensor。
  en: The cosine of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.cos_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求余弦的角度，单位为弧度；会被结果覆盖。
      en: The angles, in radians, whose cosine is taken. The result overwrites it.
