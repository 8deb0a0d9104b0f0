api: torch.nn.functional.sigmoid
description:
  zh: 用 `1 / (1 + exp(-x))` 把输入压到 0 和 1 之间。
  en: Squeezes the input between 0 and 1 with `1 / (1 + exp(-x))`.
signature: (input)
paddle:
  api: paddle.nn.functional.sigmoid
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - paddle: out
