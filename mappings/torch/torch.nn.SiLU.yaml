api: torch.nn.SiLU
description:
  zh: 即 `x * sigmoid(x)`，又叫 Swish。
  en: Computes `x * sigmoid(x)`, also called Swish.
signature: (inplace=False)
paddle:
  api: paddle.nn.SiLU
  signature: (inplace=False, name=None)
params:
  - torch: inplace
    paddle: inplace
older:
  - paddle:
      api: paddle.nn.Silu
  - paddle:
      api: paddle.nn.Silu
      signature: (name=None)
    note:
      zh: 不会改写输入，后续代码必须使用返回值。
      en: It never overwrites its input, so later code must use the return value.
