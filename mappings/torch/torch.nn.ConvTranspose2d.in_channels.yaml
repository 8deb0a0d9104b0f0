api: torch.nn.ConvTranspose2d.in_channels
description:
  zh: 输入的通道数。
  en: How many channels the input has.
paddle:
  api: paddle.nn.Conv2DTranspose._in_channels
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose2d(4, 6, 3)
      result = layer.in_channels
    paddle: |-
      layer = paddle.nn.Conv2DTranspose(4, 6, 3)
      result = layer._in_channels
