api: torch.nn.Tanhshrink
description:
  zh: 计算 `x - tanh(x)`。
  en: Computes `x - tanh(x)`.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.Tanhshrink
  signature: (name=None)
examples:
  - setup: x = torch.tensor([-2.0, 0.0, 3.0])
    torch: result = torch.nn.Tanhshrink()(x)
    paddle: result = paddle.nn.Tanhshrink()(x)
