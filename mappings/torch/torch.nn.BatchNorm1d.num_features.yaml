api: torch.nn.BatchNorm1d.num_features
description:
  zh: 通道数。
  en: The number of channels.
paddle:
  api: paddle.nn.BatchNorm1D._num_features
examples:
  - torch: |-
      layer = torch.nn.BatchNorm1d(3, eps=0.001, momentum=0.25)
      result = layer.num_features
    paddle: |-
      layer = paddle.nn.BatchNorm1D(3, epsilon=0.001, momentum=0.75)
      result = layer._num_features
