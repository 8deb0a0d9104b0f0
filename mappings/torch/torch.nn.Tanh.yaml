api: torch.nn.Tanh
description:
  zh: 用双曲正切把输入压到 -1 和 1 之间。
  en: Squeezes the input between -1 and 1 with the hyperbolic tangent.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.Tanh
  signature: (name=None)
examples:
  - setup: x = torch.tensor([-2.0, 0.0, 3.0])
    torch: result = torch.nn.Tanh()(x)
    paddle: result = paddle.nn.Tanh()(x)
