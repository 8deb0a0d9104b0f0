api: torch.nn.InstanceNorm2d.num_features
description:
  zh: 通道数。
  en: The number of channels.
paddle:
  api: paddle.nn.InstanceNorm2D._num_features
examples:
  - torch: |-
      layer = torch.nn.InstanceNorm2d(3)
      result = layer.num_features
    paddle: |-
      layer = paddle.nn.InstanceNorm2D(3)
      result = layer._num_features
