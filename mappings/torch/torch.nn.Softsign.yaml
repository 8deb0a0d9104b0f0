api: torch.nn.Softsign
description:
  zh: 计算 `x / (1 + abs(x))`。
  en: Computes `x / (1 + abs(x))`.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.Softsign
  signature: (name=None)
examples:
  - setup: x = torch.tensor([-2.0, 0.0, 3.0])
    torch: result = torch.nn.Softsign()(x)
    paddle: result = paddle.nn.Softsign()(x)
