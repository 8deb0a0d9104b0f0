api: torch.log
description:
  zh: 逐元素求自然对数。
  en: The natural logarithm of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.log
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 真数；0 得到 `-inf`，负实数得到 NaN。
      en: The values whose logarithm is taken; 0 gives `-inf` and a negative real gives NaN.
  - torch: out
    paddle: out
