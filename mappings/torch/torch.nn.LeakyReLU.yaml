api: torch.nn.LeakyReLU
description:
  zh: 正数保持不变，负数乘以一个小斜率。
  en: Keeps positive values and multiplies negative ones by a small slope.
signature: (negative_slope=0.01, inplace=False)
paddle:
  api: paddle.nn.LeakyReLU
  signature: (negative_slope=0.01, name=None)
params:
  - torch: negative_slope
    paddle: negative_slope
    note:
      zh: 负半轴的斜率。
      en: The slope for negative inputs.
  - torch: inplace
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.LeakyReLU(inplace=True)(x) + x
      paddle: result = paddle.nn.LeakyReLU()(x) + x
    fix: {result: InPlace(result)}
  - shared: nan_of_infinity_lost
    if: negative_slope == 0
    example:
      setup: x = torch.tensor([-float('inf')])
      torch: result = torch.nn.LeakyReLU(0.0)(x)
      paddle: result = paddle.nn.LeakyReLU(0.0)(x)
