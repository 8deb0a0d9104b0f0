api: torch.cosh
description:
  zh: 逐元素求双曲余弦。
  en: The hyperbolic cosine of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.cosh
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要求双曲余弦的数值。
      en: The values whose hyperbolic cosine is taken.
  - torch: out
    paddle: out
