api: torch.floor
description:
  zh: 逐元素向下取整，数据类型不变。
  en: Rounds each element down, keeping the dtype.
signature: (input, *, out=None)
paddle:
  api: paddle.floor
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要向下取整的数值。
      en: The values to round down.
  - torch: out
    paddle: out
