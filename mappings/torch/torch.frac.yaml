api: torch.frac
description:
  zh: 逐元素取小数部分，符号与原数相同。
  en: The fractional part of each element, with the element’s sign.
signature: (input, *, out=None)
paddle:
  api: paddle.frac
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要去掉整数部分的数值。
      en: The values whose integer part is removed.
  - torch: out
    paddle: out
