api: torch.nn.Hardswish
description:
  zh: Swish 的分段近似，即 `x * relu6(x + 3) / 6`。
  en: A piecewise Swish, `x * relu6(x + 3) / 6`.
signature: (inplace=False)
paddle:
  api: paddle.nn.Hardswish
  signature: (name=None)
params:
  - torch: inplace
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.Hardswish(inplace=True)(x) + x
      paddle: result = paddle.nn.Hardswish()(x) + x
    fix: {result: InPlace(result)}
