api: torch.nn.LeakyReLU.negative_slope
description:
  zh: 负半轴的斜率。
  en: The slope for negative input.
paddle:
  api: paddle.nn.LeakyReLU._negative_slope
examples:
  - torch: |-
      layer = torch.nn.LeakyReLU(0.25)
      result = layer.negative_slope
    paddle: |-
      layer = paddle.nn.LeakyReLU(0.25)
      result = layer._negative_slope
