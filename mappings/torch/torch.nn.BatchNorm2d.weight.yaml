api: torch.nn.BatchNorm2d.weight
description:
  zh: 逐通道的缩放系数；不做仿射变换时为 `None`。
  en: The scale of each channel, or `None` without the affine transform.
paddle:
  api: paddle.nn.BatchNorm2D.weight
examples:
  - torch: |-
      layer = torch.nn.BatchNorm2d(3, eps=0.001, momentum=0.25)
      result = layer.weight
    paddle: |-
      layer = paddle.nn.BatchNorm2D(3, epsilon=0.001, momentum=0.75)
      result = layer.weight
