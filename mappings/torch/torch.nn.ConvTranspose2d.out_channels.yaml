api: torch.nn.ConvTranspose2d.out_channels
description:
  zh: 输出的通道数。
  en: How many channels the output has.
paddle:
  api: paddle.nn.Conv2DTranspose._out_channels
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose2d(4, 6, 3)
      result = layer.out_channels
    paddle: |-
      layer = paddle.nn.Conv2DTranspose(4, 6, 3)
      result = layer._out_channels
