api: torch.nn.functional.mish
description:
  zh: 计算 `x * tanh(softplus(x))`。
  en: Computes `x * tanh(softplus(x))`.
signature: (input, inplace=False)
paddle:
  api: paddle.nn.functional.mish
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
      torch: result = torch.nn.functional.mish(x, inplace=True) + x
      paddle: result = paddle.nn.functional.mish(x) + x
    fix: {call: written_back(callee)}
