api: torch.nn.GroupNorm.affine
description:
  zh: 是否带有可学习的缩放和平移。
  en: Whether the layer learns a scale and a shift.
recipe: self.weight is not None
examples:
  - torch: |-
      layer = torch.nn.GroupNorm(2, 4, affine=False)
      result = layer.affine
    paddle: |-
      layer = paddle.nn.GroupNorm(2, 4, affine=False)
      result = layer.weight is not None
