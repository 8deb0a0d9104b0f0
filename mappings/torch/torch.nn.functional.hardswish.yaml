api: torch.nn.functional.hardswish
description:
  zh: Swish 的分段近似，即 `x * relu6(x + 3) / 6`。
  en: A piecewise Swish, `x * relu6(x + 3) / 6`.
signature: (input, inplace=False)
paddle:
  api: paddle.nn.functional.hardswish
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - torch: inplace
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.functional.hardswish(x, inplace=True) + x
      paddle: result = paddle.nn.functional.hardswish(x) + x
    fix: {call: written_back(callee)}
