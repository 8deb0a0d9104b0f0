api: torch.nn.ConvTranspose3d.bias
description:
  zh: 偏置；不使用偏置时为 `None`。
  en: The bias, or `None` if the layer has none.
paddle:
  api: paddle.nn.Conv3DTranspose.bias
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose3d(4, 6, 3, stride=2, padding=1, output_padding=1, groups=2)
      result = list(layer.bias.shape)
    paddle: |-
      layer = paddle.nn.Conv3DTranspose(4, 6, 3, stride=2, padding=1, output_padding=1, groups=2)
      result = list(layer.bias.shape)
