api: torch.nn.Hardsigmoid
description:
  zh: sigmoid 的分段线性近似，把 `x / 6 + 0.5` 截在 0 到 1 之间。
  en: 'A piecewise linear sigmoid: `x / 6 + 0.5`, clamped between 0 and 1.'
signature: (inplace=False)
paddle:
  api: paddle.nn.Hardsigmoid
  signature: (name=None)
params:
  - torch: inplace
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.Hardsigmoid(inplace=True)(x) + x
      paddle: result = paddle.nn.Hardsigmoid()(x) + x
    fix: {result: InPlace(result)}
  - shared: hardsigmoid_in_float64
    markdown: false
    example:
      setup: x = torch.tensor([-2.88], dtype=torch.float64)
      torch: result = torch.nn.Hardsigmoid()(x)
      paddle: result = paddle.nn.Hardsigmoid()(x)
