api: torch.nn.Conv3d.in_channels
description:
  zh: 输入的通道数。
  en: How many channels the input has.
paddle:
  api: paddle.nn.Conv3d._in_channels
examples:
  - torch: |-
      layer = torch.nn.Conv3d(4, 6, 3)
      result = layer.in_channels
    paddle: |-
      layer = paddle.nn.Conv3d(4, 6, 3)
      result = layer._in_channels
