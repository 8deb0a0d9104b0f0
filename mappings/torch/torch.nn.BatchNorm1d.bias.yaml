api: torch.nn.BatchNorm1d.bias
description:
  zh: 逐通道的平移量；不做仿射变换时为 `None`。
  en: The shift of each channel, or `None` without the affine transform.
paddle:
  api: paddle.nn.BatchNorm1D.bias
examples:
  - torch: |-
      layer = torch.nn.BatchNorm1d(3, eps=0.001, momentum=0.25)
      result = layer.bias
    paddle: |-
      layer = paddle.nn.BatchNorm1D(3, epsilon=0.001, momentum=0.75)
      result = layer.bias
