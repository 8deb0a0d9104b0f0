api: torch.nn.ConvTranspose2d.weight
description:
  zh: 卷积核，两边的形状都是 `[in_channels, out_channels // groups, *kernel_size]`。
  en: The kernel, of shape `[in_channels, out_channels // groups, *kernel_size]` on both sides.
paddle:
  api: paddle.nn.Conv2DTranspose.weight
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose2d(4, 6, 3, stride=2, padding=1, output_padding=1, groups=2)
      result = list(layer.weight.shape)
    paddle: |-
      layer = paddle.nn.Conv2DTranspose(4, 6, 3, stride=2, padding=1, output_padding=1, groups=2)
      result = list(layer.weight.shape)
