api: torch.nn.GroupNorm.num_channels
description:
  zh: 通道数。
  en: The number of channels.
paddle:
  api: paddle.nn.GroupNorm._num_channels
examples:
  - torch: |-
      layer = torch.nn.GroupNorm(2, 4)
      result = layer.num_channels
    paddle: |-
      layer = paddle.nn.GroupNorm(2, 4)
      result = layer._num_channels
