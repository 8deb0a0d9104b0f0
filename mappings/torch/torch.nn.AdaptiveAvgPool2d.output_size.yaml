api: torch.nn.AdaptiveAvgPool2d.output_size
description:
  zh: 输出的高和宽。
  en: The height and width of the output.
paddle:
  api: paddle.nn.AdaptiveAvgPool2D.output_size
examples:
  - torch: |-
      layer = torch.nn.AdaptiveAvgPool2d(2)
      result = layer.output_size
    paddle: |-
      layer = paddle.nn.AdaptiveAvgPool2D(2)
      result = layer.output_size
