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
