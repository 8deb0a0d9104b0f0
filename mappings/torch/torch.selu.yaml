api: torch.selu
description:
  zh: 乘以固定系数的 ELU，用于自归一化网络。
  en: An ELU scaled by fixed constants, for self-normalising networks.
signature: (input)
paddle:
  api: paddle.nn.functional.selu
  signature: (x, scale=1.0507009873554805, alpha=1.6732632423543772, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - paddle: scale
    note:
      zh: 整体乘上的系数，默认值就是 SELU 的标准常数。
      en: The overall factor; its default is SELU's standard constant.
  - paddle: alpha
    note:
      zh: 负半轴的系数，默认值就是 SELU 的标准常数。
      en: The factor for negative inputs; its default is SELU's standard constant.
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.selu(x)
    paddle: result = paddle.nn.functional.selu(x)
