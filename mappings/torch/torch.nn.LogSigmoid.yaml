api: torch.nn.LogSigmoid
description:
  zh: 数值稳定地计算 `log(sigmoid(x))`。
  en: Computes `log(sigmoid(x))` in a numerically stable way.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.LogSigmoid
  signature: (name=None)
