api: torch.nn.InstanceNorm2d.eps
description:
  zh: 加在方差上以免除以零的小量。
  en: The small number added to the variance, against division by zero.
paddle:
  api: paddle.nn.InstanceNorm2D._epsilon
examples:
  - torch: |-
      layer = torch.nn.InstanceNorm2d(3, eps=0.001)
      result = layer.eps
    paddle: |-
      layer = paddle.nn.InstanceNorm2D(3, epsilon=0.001)
      result = layer._epsilon
