api: torch.nn.LogSigmoid
description:
  zh: 数值稳定地计算 `log(sigmoid(x))`。
  en: Computes `log(sigmoid(x))` in a numerically stable way.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.LogSigmoid
  signature: (name=None)
examples:
  - setup: x = torch.tensor([-2.0, 0.0, 3.0])
    torch: result = torch.nn.LogSigmoid()(x)
    paddle: result = paddle.nn.LogSigmoid()(x)
caveats:
  - shared: layer_of_infinity
    example:
      setup: x = torch.tensor([-float('inf')])
      torch: result = torch.nn.LogSigmoid()(x)
      paddle: result = paddle.nn.LogSigmoid()(x)
