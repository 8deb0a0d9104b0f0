api: torch.nn.AvgPool2d.ceil_mode
description:
  zh: 输出的大小是否向上取整。
  en: Whether the output’s size is rounded up.
paddle:
  api: paddle.compat.nn.AvgPool2d.ceil_mode
examples:
  - torch: |-
      layer = torch.nn.AvgPool2d(3, padding=1)
      result = layer.ceil_mode
    paddle: |-
      layer = paddle.compat.nn.AvgPool2d(3, padding=1)
      result = layer.ceil_mode
