api: torch.acosh
description:
  zh: 逐元素求反双曲余弦。
  en: The inverse hyperbolic cosine of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.acosh
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 双曲余弦值，应不小于 1。
      en: The hyperbolic cosines, at least 1.
  - torch: out
    paddle: out
