api: torch.tanh
description:
  zh: 逐元素求双曲正切。
  en: The hyperbolic tangent of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.tanh
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要求双曲正切的数值。
      en: The values whose hyperbolic tangent is taken.
  - torch: out
    paddle: out
