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
