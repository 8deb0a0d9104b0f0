api: torch.nn.MaxPool2d.ceil_mode
description:
  zh: 输出的大小是否向上取整。
  en: Whether the output’s size is rounded up.
paddle:
  api: paddle.nn.MaxPool2D.ceil_mode
examples:
  - torch: |-
      layer = torch.nn.MaxPool2d(3, padding=1)
      result = layer.ceil_mode
    paddle: |-
      layer = paddle.nn.MaxPool2D(3, padding=1)
      result = layer.ceil_mode
