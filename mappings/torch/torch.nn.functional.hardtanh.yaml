api: torch.nn.functional.hardtanh
description:
  zh: 把输入截在给定的上下限之间。
  en: Clamps the input between two limits.
signature: (input, min_val=-1.0, max_val=1.0, inplace=False)
paddle:
  api: paddle.nn.functional.hardtanh
  signature: (x, min=-1.0, max=1.0, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - torch: min_val
    paddle: min
    note:
      zh: 输出的下限。
      en: The lowest output.
  - torch: max_val
    paddle: max
    note:
      zh: 输出的上限。
      en: The highest output.
  - torch: inplace
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.hardtanh(x)
    paddle: result = paddle.nn.functional.hardtanh(x)
  - title:
      zh: 依赖就地修改的代码
      en: Code that relies on the change in place
    setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: |-
      torch.nn.functional.hardtanh(x, inplace=True)
      result = x
    paddle: |-
      paddle.nn.functional.hardtanh_(x)
      result = x
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.functional.hardtanh(x, inplace=True) + x
      paddle: result = paddle.nn.functional.hardtanh(x) + x
    fix: {call: written_back(callee)}
