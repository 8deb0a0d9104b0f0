api: torch.nn.BatchNorm3d.affine
description:
  zh: 是否带有可学习的缩放和平移。
  en: Whether the layer learns a scale and a shift.
recipe: self.weight is not None
examples:
  - torch: |-
      layer = torch.nn.BatchNorm3d(3, eps=0.001, momentum=0.25)
      result = layer.affine
    paddle: |-
      layer = paddle.nn.BatchNorm3D(3, epsilon=0.001, momentum=0.75)
      result = layer.weight is not None
