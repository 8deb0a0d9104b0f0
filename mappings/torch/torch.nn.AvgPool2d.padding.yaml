api: torch.nn.AvgPool2d.padding
description:
  zh: 两侧的填充量。
  en: The padding on both sides.
paddle:
  api: paddle.compat.nn.AvgPool2d.padding
examples:
  - torch: |-
      layer = torch.nn.AvgPool2d(3, padding=1)
      result = layer.padding
    paddle: |-
      layer = paddle.compat.nn.AvgPool2d(3, padding=1)
      result = layer.padding
