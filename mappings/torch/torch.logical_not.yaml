api: torch.logical_not
description:
  zh: 逐元素做逻辑非：零得到真，其余得到假。
  en: 'Element-wise logical NOT: true for zero, false for anything else.'
signature: (input, *, out=None)
paddle:
  api: paddle.logical_not
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要取反的真值，非零视为真。
      en: The truth values to negate; non-zero counts as true.
  - torch: out
    paddle: out
