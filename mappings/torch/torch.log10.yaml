api: torch.log10
description:
  zh: 逐元素求以 10 为底的对数。
  en: The base-10 logarithm of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.log10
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
