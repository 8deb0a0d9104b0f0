api: torch.rsqrt
description:
  zh: 逐元素求平方根的倒数。
  en: The reciprocal of the square root of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.rsqrt
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 被开方数；0 得到 `inf`，负实数得到 NaN。
      en: The radicands; 0 gives `inf` and a negative real gives NaN.
  - torch: out
    paddle: out
