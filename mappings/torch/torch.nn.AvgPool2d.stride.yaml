api: torch.nn.AvgPool2d.stride
description:
  zh: 窗口的步长；没有指定时等于窗口大小。
  en: The stride of the window, which is its size unless one was given.
paddle:
  api: paddle.compat.nn.AvgPool2d.stride
examples:
  - torch: |-
      layer = torch.nn.AvgPool2d(3, padding=1)
      result = layer.stride
    paddle: |-
      layer = paddle.compat.nn.AvgPool2d(3, padding=1)
      result = layer.stride
