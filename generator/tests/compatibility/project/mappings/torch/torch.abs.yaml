api: torch.abs
description:
  zh: 逐元素求绝对值，对复数则求模。。
  en: The absolute value of each element, or the modulus of a complex one.
signature: (input, *, out=None)
paddle:
  api: paddle.abs
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要求绝对值的实数或复数。
      en: The real or complex values whose magnitude is taken.
  - torch: out
    paddle: out
