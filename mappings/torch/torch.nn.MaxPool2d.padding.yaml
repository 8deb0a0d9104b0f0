api: torch.nn.MaxPool2d.padding
url: search
description:
  zh: 两侧的填充量。
  en: The padding on both sides.
paddle:
  api: paddle.nn.MaxPool2D.padding
  url: search
examples:
  - torch: |-
      layer = torch.nn.MaxPool2d(3, padding=1)
      result = layer.padding
    paddle: |-
      layer = paddle.nn.MaxPool2D(3, padding=1)
      result = layer.padding
