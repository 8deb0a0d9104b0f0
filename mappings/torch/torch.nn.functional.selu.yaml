api: torch.nn.functional.selu
description:
  zh: 乘以固定系数的 ELU，用于自归一化网络。
  en: An ELU scaled by fixed constants, for self-normalising networks.
signature: (input, inplace=False)
paddle:
  api: paddle.nn.functional.selu
  signature: (x, scale=1.0507009873554805, alpha=1.6732632423543772, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - torch: inplace
  - paddle: scale
    note:
      zh: 整体乘上的系数，默认值就是 SELU 的标准常数。
      en: The overall factor; its default is SELU's standard constant.
  - paddle: alpha
    note:
      zh: 负半轴的系数，默认值就是 SELU 的标准常数。
      en: The factor for negative inputs; its default is SELU's standard constant.
caveats:
  - note:
      zh: 按位置传入 `inplace` 时，Paddle 会把它当作 `scale` 而报错；删去它即可。
      en: Paddle takes an `inplace` passed by position for `scale`, and raises; delete it.
    if: "'inplace' in passed and 'inplace=' not in passed"
    markdown: false
    example:
      setup: x = torch.ones(2)
      torch: result = torch.nn.functional.selu(x.clone(), True)
      paddle: result = paddle.nn.functional.selu(x.clone(), True)
    avoided: true
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.functional.selu(x, inplace=True) + x
      paddle: result = paddle.nn.functional.selu(x) + x
    fix: {call: written_back(callee)}
