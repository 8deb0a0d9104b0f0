api: torch.atanh
description:
  zh: 逐元素求反双曲正切。
  en: The inverse hyperbolic tangent of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.atanh
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 双曲正切值，应在 -1 到 1 之间。
      en: The hyperbolic tangents, between -1 and 1.
  - torch: out
    paddle: out
