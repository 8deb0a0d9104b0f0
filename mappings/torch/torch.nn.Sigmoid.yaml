api: torch.nn.Sigmoid
description:
  zh: 用 `1 / (1 + exp(-x))` 把输入压到 0 和 1 之间。
  en: Squeezes the input between 0 and 1 with `1 / (1 + exp(-x))`.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.Sigmoid
  signature: (name=None)
examples:
  - setup: x = torch.tensor([-2.0, 0.0, 3.0])
    torch: result = torch.nn.Sigmoid()(x)
    paddle: result = paddle.nn.Sigmoid()(x)
