api: torch.celu
description:
  zh: 处处可导的 ELU，负数变为 `alpha * (exp(x / alpha) - 1)`。
  en: 'An ELU with a continuous derivative: negative values become `alpha * (exp(x / alpha) - 1)`.'
signature: (input, alpha=1.0)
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
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.celu(x)
    paddle: result = paddle.nn.functional.celu(x)
