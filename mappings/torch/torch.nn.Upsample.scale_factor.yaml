api: torch.nn.Upsample.scale_factor
description:
  zh: 放大的倍数。
  en: The factor to enlarge by.
paddle:
  api: paddle.nn.Upsample.scale_factor
examples:
  - torch: |-
      layer = torch.nn.Upsample(scale_factor=2.0)
      result = layer.scale_factor
    paddle: |-
      layer = paddle.nn.Upsample(scale_factor=2.0)
      result = layer.scale_factor
