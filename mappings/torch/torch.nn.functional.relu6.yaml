api: torch.nn.functional.relu6
description:
  zh: 把输入截在 0 到 6 之间。
  en: Clamps the input between 0 and 6.
signature: (input, inplace=False)
paddle:
  api: paddle.nn.functional.relu6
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
      torch: result = torch.nn.functional.relu6(x, inplace=True) + x
      paddle: result = paddle.nn.functional.relu6(x) + x
    fix: {call: written_back(callee)}
