api: torch.nn.LayerNorm.elementwise_affine
description:
  zh: 是否带有可学习的缩放和平移。
  en: Whether the layer learns a scale and a shift.
recipe: self.weight is not None
examples:
  - torch: |-
      layer = torch.nn.LayerNorm(3, elementwise_affine=False)
      result = layer.elementwise_affine
    paddle: |-
      layer = paddle.nn.LayerNorm(3, elementwise_affine=False)
      result = layer.weight is not None
