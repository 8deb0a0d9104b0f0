api: torch.nn.MaxPool2d.kernel_size
description:
  zh: 窗口的大小。
  en: The size of the window.
paddle:
  api: paddle.nn.MaxPool2D.ksize
examples:
  - torch: |-
      layer = torch.nn.MaxPool2d(3)
      result = layer.kernel_size
    paddle: |-
      layer = paddle.nn.MaxPool2D(3)
      result = layer.ksize
