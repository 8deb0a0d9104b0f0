api: torch.nn.functional.silu
description:
  zh: 即 `x * sigmoid(x)`，又叫 Swish。
  en: Computes `x * sigmoid(x)`, also called Swish.
signature: (input, inplace=False)
paddle:
  api: paddle.nn.functional.silu
  signature: (x, inplace=False, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - torch: inplace
    paddle: inplace
older:
  - paddle:
      api: paddle.nn.functional.silu
      signature: (x, name=None)
    note:
      zh: 不会改写输入，后续代码必须使用返回值。
      en: It never overwrites its input, so later code must use the return value.
