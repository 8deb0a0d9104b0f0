api: torch.nn.ELU
description:
  zh: 正数保持不变，负数变为 `alpha * (exp(x) - 1)`。
  en: Keeps positive values and maps negative ones to `alpha * (exp(x) - 1)`.
signature: (alpha=1.0, inplace=False)
paddle:
  api: paddle.nn.ELU
  signature: (alpha=1.0, name=None)
params:
  - torch: alpha
    paddle: alpha
    note:
      zh: 输入趋于负无穷时，输出趋于 `-alpha`。
      en: The output tends to `-alpha` as the input falls.
  - torch: inplace
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.ELU(inplace=True)(x) + x
      paddle: result = paddle.nn.ELU()(x) + x
    fix: {result: InPlace(result)}
