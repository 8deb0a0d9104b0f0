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
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.Mish(inplace=True)(x) + x
      paddle: result = paddle.nn.Mish()(x) + x
    fix: {result: InPlace(result)}
