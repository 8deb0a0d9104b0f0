api: torch.nn.functional.celu
description:
  zh: 处处可导的 ELU，负数变为 `alpha * (exp(x / alpha) - 1)`。
  en: 'An ELU with a continuous derivative: negative values become `alpha * (exp(x / alpha) - 1)`.'
signature: (input, alpha=1.0, inplace=False)
paddle:
  api: paddle.nn.functional.celu
  signature: (x, alpha=1.0, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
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
      torch: result = torch.nn.functional.celu(x, inplace=True) + x
      paddle: result = paddle.nn.functional.celu(x) + x
    fix: {call: written_back(callee)}
