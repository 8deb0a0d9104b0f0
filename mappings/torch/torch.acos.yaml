api: torch.acos
description:
  zh: 逐元素求反余弦，结果的单位为弧度。
  en: The arccosine of each element, in radians.
signature: (input, *, out=None)
paddle:
  api: paddle.acos
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 余弦值，应在 -1 到 1 之间。
      en: The cosines, from -1 to 1.
  - torch: out
    paddle: out
