api: torch.nn.functional.softsign
description:
  zh: 计算 `x / (1 + abs(x))`。
  en: Computes `x / (1 + abs(x))`.
signature: (input)
paddle:
  api: paddle.nn.functional.softsign
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
