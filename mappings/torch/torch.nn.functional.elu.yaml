api: torch.nn.functional.elu
description:
  zh: 正数保持不变，负数变为 `alpha * (exp(x) - 1)`。
  en: Keeps positive values and maps negative ones to `alpha * (exp(x) - 1)`.
signature: (input, alpha=1.0, inplace=False)
paddle:
  api: paddle.nn.functional.elu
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
      zh: 输入趋于负无穷时，输出趋于 `-alpha`。
      en: The output tends to `-alpha` as the input falls.
  - torch: inplace
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.elu(x)
    paddle: result = paddle.nn.functional.elu(x)
  - title:
      zh: 依赖就地修改的代码
      en: Code that relies on the change in place
    setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: |-
      torch.nn.functional.elu(x, inplace=True)
      result = x
    paddle: |-
      paddle.nn.functional.elu_(x)
      result = x
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.functional.elu(x, inplace=True) + x
      paddle: result = paddle.nn.functional.elu(x) + x
    fix: {call: written_back(callee)}
