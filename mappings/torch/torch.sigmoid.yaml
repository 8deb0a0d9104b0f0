api: torch.sigmoid
description:
  zh: 逐元素求 `1 / (1 + exp(-x))`。
  en: Computes `1 / (1 + exp(-x))` for each element.
signature: (input, *, out=None)
paddle:
  api: paddle.sigmoid
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要映射到 0 和 1 之间的对数几率。
      en: The log-odds to map to between 0 and 1.
  - torch: out
    paddle: out
older:
  - paddle:
      api: paddle.nn.functional.sigmoid
