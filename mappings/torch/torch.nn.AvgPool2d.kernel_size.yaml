api: torch.nn.AvgPool2d.kernel_size
description:
  zh: 窗口的大小。
  en: The size of the window.
paddle:
  api: paddle.compat.nn.AvgPool2d.kernel_size
examples:
  - torch: |-
      layer = torch.nn.AvgPool2d(3, padding=1)
      result = layer.kernel_size
    paddle: |-
      layer = paddle.compat.nn.AvgPool2d(3, padding=1)
      result = layer.kernel_size
