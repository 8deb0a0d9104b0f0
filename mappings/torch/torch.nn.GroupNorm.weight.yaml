api: torch.nn.GroupNorm.weight
description:
  zh: 逐通道的缩放系数；不做仿射变换时为 `None`。
  en: The scale of each channel, or `None` without the affine transform.
paddle:
  api: paddle.nn.GroupNorm.weight
examples:
  - torch: |-
      layer = torch.nn.GroupNorm(2, 4)
      result = layer.weight
    paddle: |-
      layer = paddle.nn.GroupNorm(2, 4)
      result = layer.weight
