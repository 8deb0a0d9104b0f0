api: torch.cos
description:
  zh: 逐元素求余弦。
  en: The cosine of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.cos
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要求余弦的角度，单位为弧度。
      en: The angles, in radians, whose cosine is taken.
  - torch: out
    paddle: out
