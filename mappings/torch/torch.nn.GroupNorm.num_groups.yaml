api: torch.nn.GroupNorm.num_groups
description:
  zh: 通道被分成的组数。
  en: How many groups the channels are split into.
paddle:
  api: paddle.nn.GroupNorm._num_groups
examples:
  - torch: |-
      layer = torch.nn.GroupNorm(2, 4)
      result = layer.num_groups
    paddle: |-
      layer = paddle.nn.GroupNorm(2, 4)
      result = layer._num_groups
