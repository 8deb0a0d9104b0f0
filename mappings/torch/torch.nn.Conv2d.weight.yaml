api: torch.nn.Conv2d.weight
description:
  zh: 卷积核，两边的形状都是 `[out_channels, in_channels // groups, *kernel_size]`。
  en: The kernel, of shape `[out_channels, in_channels // groups, *kernel_size]` on both sides.
paddle:
  api: paddle.nn.Conv2d.weight
examples:
  - torch: |-
      layer = torch.nn.Conv2d(4, 6, 3, stride=2, padding=1, groups=2)
      result = list(layer.weight.shape)
    paddle: |-
      layer = paddle.nn.Conv2d(4, 6, 3, stride=2, padding=1, groups=2)
      result = list(layer.weight.shape)
