api: torch.nn.InstanceNorm1d.num_features
description:
  zh: 通道数。
  en: The number of channels.
paddle:
  api: paddle.nn.InstanceNorm1D._num_features
examples:
  - torch: |-
      layer = torch.nn.InstanceNorm1d(3)
      result = layer.num_features
    paddle: |-
      layer = paddle.nn.InstanceNorm1D(3)
      result = layer._num_features
