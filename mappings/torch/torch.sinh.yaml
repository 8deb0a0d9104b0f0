api: torch.sinh
description:
  zh: 逐元素求双曲正弦。
  en: The hyperbolic sine of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.sinh
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要求双曲正弦的数值。
      en: The values whose hyperbolic sine is taken.
  - torch: out
    paddle: out
