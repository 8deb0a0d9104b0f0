api: torch.nn.MaxPool2d.padding
description:
  zh: 两侧的填充量。
  en: The padding on both sides.
paddle:
  api: paddle.nn.MaxPool2D.padding
examples:
  - torch: |-
      layer = torch.nn.MaxPool2d(3, padding=1)
      result = layer.padding
    paddle: |-
      layer = paddle.nn.MaxPool2D(3, padding=1)
      result = layer.padding
