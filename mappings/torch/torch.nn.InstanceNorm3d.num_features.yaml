api: torch.nn.InstanceNorm3d.num_features
description:
  zh: 通道数。
  en: The number of channels.
paddle:
  api: paddle.nn.InstanceNorm3D._num_features
examples:
  - torch: |-
      layer = torch.nn.InstanceNorm3d(3)
      result = layer.num_features
    paddle: |-
      layer = paddle.nn.InstanceNorm3D(3)
      result = layer._num_features
