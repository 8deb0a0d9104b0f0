api: torch.nn.functional.leaky_relu
description:
  zh: 正数保持不变，负数乘以一个小斜率。
  en: Keeps positive values and multiplies negative ones by a small slope.
signature: (input, negative_slope=0.01, inplace=False)
paddle:
  api: paddle.nn.functional.leaky_relu
  signature: (x, negative_slope=0.01, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - torch: negative_slope
    paddle: negative_slope
    note:
      zh: 负半轴的斜率。
      en: The slope for negative inputs.
  - torch: inplace
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.leaky_relu(x)
    paddle: result = paddle.nn.functional.leaky_relu(x)
  - title:
      zh: 依赖就地修改的代码
      en: Code that relies on the change in place
    setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: |-
      torch.nn.functional.leaky_relu(x, inplace=True)
      result = x
    paddle: |-
      paddle.nn.functional.leaky_relu_(x)
      result = x
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.functional.leaky_relu(x, inplace=True) + x
      paddle: result = paddle.nn.functional.leaky_relu(x) + x
    fix: {call: written_back(callee)}
