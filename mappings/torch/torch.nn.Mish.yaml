api: torch.nn.Mish
description:
  zh: 计算 `x * tanh(softplus(x))`。
  en: Computes `x * tanh(softplus(x))`.
signature: (inplace=False)
paddle:
  api: paddle.nn.Mish
  signature: (name=None)
params:
  - torch: inplace
