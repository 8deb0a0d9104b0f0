api: torch.nn.PReLU.weight
description:
  zh: 负半轴上可学习的斜率。
  en: The learnt slopes for negative input.
paddle:
  api: paddle.nn.PReLU._weight
examples:
  - torch: |-
      layer = torch.nn.PReLU(3)
      result = layer.weight
    paddle: |-
      layer = paddle.nn.PReLU(3)
      result = layer._weight
