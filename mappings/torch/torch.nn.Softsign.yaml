api: torch.nn.Softsign
description:
  zh: 计算 `x / (1 + abs(x))`。
  en: Computes `x / (1 + abs(x))`.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.Softsign
  signature: (name=None)
