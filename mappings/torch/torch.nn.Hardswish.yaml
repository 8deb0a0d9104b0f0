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
