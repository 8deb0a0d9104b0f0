api: torch.nn.Upsample.mode
description:
  zh: 插值的方式。
  en: The kind of interpolation.
paddle:
  api: paddle.nn.Upsample.mode
examples:
  - torch: |-
      layer = torch.nn.Upsample(scale_factor=2.0)
      result = layer.mode
    paddle: |-
      layer = paddle.nn.Upsample(scale_factor=2.0)
      result = layer.mode
