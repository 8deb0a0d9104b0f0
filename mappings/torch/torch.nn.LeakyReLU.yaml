api: torch.nn.LeakyReLU
description:
  zh: 正数保持不变，负数乘以一个小斜率。
  en: Keeps positive values and multiplies negative ones by a small slope.
signature: (negative_slope=0.01, inplace=False)
paddle:
  api: paddle.nn.LeakyReLU
  signature: (negative_slope=0.01, name=None)
params:
  - torch: negative_slope
    paddle: negative_slope
    note:
      zh: 负半轴的斜率。
      en: The slope for negative inputs.
  - torch: inplace
