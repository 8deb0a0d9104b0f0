api: torch.nn.ReLU6
description:
  zh: 把输入截在 0 到 6 之间。
  en: Clamps the input between 0 and 6.
signature: (inplace=False)
paddle:
  api: paddle.nn.ReLU6
  signature: (name=None)
params:
  - torch: inplace
