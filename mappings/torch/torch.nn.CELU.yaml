api: torch.nn.CELU
description:
  zh: 处处可导的 ELU，负数变为 `alpha * (exp(x / alpha) - 1)`。
  en: 'An ELU with a continuous derivative: negative values become `alpha * (exp(x / alpha) - 1)`.'
signature: (alpha=1.0, inplace=False)
paddle:
  api: paddle.nn.CELU
  signature: (alpha=1.0, name=None)
params:
  - torch: alpha
    paddle: alpha
    note:
      zh: 负半轴饱和值的大小，不能为零。
      en: The size of the negative limit; not zero.
  - torch: inplace
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.CELU(inplace=True)(x) + x
      paddle: result = paddle.nn.CELU()(x) + x
    fix: {result: InPlace(result)}
