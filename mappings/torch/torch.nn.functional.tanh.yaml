api: torch.nn.functional.tanh
description:
  zh: 用双曲正切把输入压到 -1 和 1 之间。
  en: Squeezes the input between -1 and 1 with the hyperbolic tangent.
signature: (input)
paddle:
  api: paddle.nn.functional.tanh
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - paddle: out
