api: torch.nn.ConvTranspose3d.in_channels
description:
  zh: 输入的通道数。
  en: How many channels the input has.
paddle:
  api: paddle.nn.Conv3DTranspose._in_channels
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose3d(4, 6, 3)
      result = layer.in_channels
    paddle: |-
      layer = paddle.nn.Conv3DTranspose(4, 6, 3)
      result = layer._in_channels
