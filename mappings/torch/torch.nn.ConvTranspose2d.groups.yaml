api: torch.nn.ConvTranspose2d.groups
description:
  zh: 通道被分成的组数。
  en: How many groups the channels are split into.
paddle:
  api: paddle.nn.Conv2DTranspose._groups
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose2d(4, 6, 3, groups=2)
      result = layer.groups
    paddle: |-
      layer = paddle.nn.Conv2DTranspose(4, 6, 3, groups=2)
      result = layer._groups
