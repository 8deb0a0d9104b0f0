api: torch.nn.BatchNorm2d.num_features
description:
  zh: 通道数。
  en: The number of channels.
paddle:
  api: paddle.nn.BatchNorm2D._num_features
examples:
  - torch: |-
      layer = torch.nn.BatchNorm2d(3)
      result = layer.num_features
    paddle: |-
      layer = paddle.nn.BatchNorm2D(3)
      result = layer._num_features
