api: torch.nn.SyncBatchNorm.num_features
description:
  zh: 通道数。
  en: The number of channels.
paddle:
  api: paddle.nn.SyncBatchNorm._num_features
examples:
  - torch: |-
      layer = torch.nn.SyncBatchNorm(3)
      result = layer.num_features
    paddle: |-
      layer = paddle.nn.SyncBatchNorm(3)
      result = layer._num_features
