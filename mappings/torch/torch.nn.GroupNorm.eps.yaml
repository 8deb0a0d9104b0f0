api: torch.nn.GroupNorm.eps
description:
  zh: 加在方差上以免除以零的小量。
  en: The small number added to the variance, against division by zero.
paddle:
  api: paddle.nn.GroupNorm._epsilon
examples:
  - torch: |-
      layer = torch.nn.GroupNorm(2, 4, eps=0.001)
      result = layer.eps
    paddle: |-
      layer = paddle.nn.GroupNorm(2, 4, eps=0.001)
      result = layer._epsilon
