api: torch.nn.Tanhshrink
description:
  zh: 计算 `x - tanh(x)`。
  en: Computes `x - tanh(x)`.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.Tanhshrink
  signature: (name=None)
