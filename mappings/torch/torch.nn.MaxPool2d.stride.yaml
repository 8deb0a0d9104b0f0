api: torch.nn.MaxPool2d.stride
description:
  zh: 窗口的步长；没有指定时等于窗口大小。
  en: The stride of the window, which is its size unless one was given.
recipe: self.stride or self.ksize
examples:
  - torch: |-
      layer = torch.nn.MaxPool2d(3, padding=1)
      result = layer.stride
    paddle: |-
      layer = paddle.nn.MaxPool2D(3, padding=1)
      result = layer.stride or layer.ksize
