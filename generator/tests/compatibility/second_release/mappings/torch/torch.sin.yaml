api: torch.sin
description:
  zh: 逐元素求正弦。。
  en: The sine of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.sin
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要求正弦的角度，单位为弧度。
      en: The angles, in radians, whose sine is taken.
  - torch: out
    paddle: out
