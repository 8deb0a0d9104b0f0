api: torch.nn.Hardtanh
description:
  zh: 把输入截在给定的上下限之间。
  en: Clamps the input between two limits.
signature: (min_val=-1.0, max_val=1.0, inplace=False, min_value=None, max_value=None)
paddle:
  api: paddle.nn.Hardtanh
  signature: (min=-1.0, max=1.0, name=None)
params:
  - torch: min_val
    paddle: min
    note:
      zh: 输出的下限。
      en: The lowest output.
    convert: min_val if min_value is None else min_value
  - torch: max_val
    paddle: max
    note:
      zh: 输出的上限。
      en: The highest output.
    convert: max_val if max_value is None else max_value
  - torch: inplace
  - torch: min_value
    action: rewrite
    note:
      zh: '`min_val` 已弃用的旧名字。'
      en: A deprecated name of `min_val`.
  - torch: max_value
    action: rewrite
    note:
      zh: '`max_val` 已弃用的旧名字。'
      en: A deprecated name of `max_val`.
examples:
  - for: [min_val, max_val]
    setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.Hardtanh(min_val=-0.5, max_val=2.0)(x)
    paddle: result = paddle.nn.Hardtanh(min=-0.5, max=2.0)(x)
  - for: [min_value, max_value]
    setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.Hardtanh(min_value=-0.5, max_value=2.0)(x)
    paddle: result = paddle.nn.Hardtanh(min=-0.5, max=2.0)(x)
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.Hardtanh(inplace=True)(x) + x
      paddle: result = paddle.nn.Hardtanh()(x) + x
    fix: {result: InPlace(result)}
