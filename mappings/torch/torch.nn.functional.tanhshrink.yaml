api: torch.nn.functional.tanhshrink
description:
  zh: 计算 `x - tanh(x)`。
  en: Computes `x - tanh(x)`.
signature: (input)
paddle:
  api: paddle.nn.functional.tanhshrink
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
