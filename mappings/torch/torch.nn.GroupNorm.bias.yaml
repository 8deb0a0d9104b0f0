api: torch.nn.GroupNorm.bias
description:
  zh: 逐通道的平移量；不做仿射变换时为 `None`。
  en: The shift of each channel, or `None` without the affine transform.
paddle:
  api: paddle.nn.GroupNorm.bias
examples:
  - torch: |-
      layer = torch.nn.GroupNorm(2, 4)
      result = layer.bias
    paddle: |-
      layer = paddle.nn.GroupNorm(2, 4)
      result = layer.bias
