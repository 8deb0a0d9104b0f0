api: torch.nn.ReLU6
description:
  zh: 把输入截在 0 到 6 之间。
  en: Clamps the input between 0 and 6.
signature: (inplace=False)
paddle:
  api: paddle.nn.ReLU6
  signature: (name=None)
params:
  - torch: inplace
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.ReLU6(inplace=True)(x) + x
      paddle: result = paddle.nn.ReLU6()(x) + x
    fix: {result: InPlace(result)}
