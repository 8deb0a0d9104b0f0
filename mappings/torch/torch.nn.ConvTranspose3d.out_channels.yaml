api: torch.nn.ConvTranspose3d.out_channels
description:
  zh: 输出的通道数。
  en: How many channels the output has.
paddle:
  api: paddle.nn.Conv3DTranspose._out_channels
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose3d(4, 6, 3)
      result = layer.out_channels
    paddle: |-
      layer = paddle.nn.Conv3DTranspose(4, 6, 3)
      result = layer._out_channels
