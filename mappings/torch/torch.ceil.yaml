api: torch.ceil
description:
  zh: 逐元素向上取整，数据类型不变。
  en: Rounds each element up, keeping the dtype.
signature: (input, *, out=None)
paddle:
  api: paddle.ceil
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要向上取整的数值。
      en: The values to round up.
  - torch: out
    paddle: out
