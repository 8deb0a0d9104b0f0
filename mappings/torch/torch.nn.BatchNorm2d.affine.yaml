api: torch.nn.BatchNorm2d.affine
description:
  zh: 是否带有可学习的缩放和平移。
  en: Whether the layer learns a scale and a shift.
recipe: self.weight is not None
examples:
  - torch: |-
      layer = torch.nn.BatchNorm2d(3, affine=False)
      result = layer.affine
    paddle: |-
      layer = paddle.nn.BatchNorm2D(3, weight_attr=False, bias_attr=False)
      result = layer.weight is not None
