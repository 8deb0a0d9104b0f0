api: torch.nn.LayerNorm.weight
description:
  zh: 逐元素的缩放系数；不做仿射变换时为 `None`。
  en: The scale of each element, or `None` without the affine transform.
paddle:
  api: paddle.nn.LayerNorm.weight
examples:
  - torch: |-
      layer = torch.nn.LayerNorm(3, eps=0.001)
      result = layer.weight
    paddle: |-
      layer = paddle.nn.LayerNorm(3, epsilon=0.001)
      result = layer.weight
caveats:
  - note:
      zh: 对多个维度归一化时，Paddle 把权重存成一维的。
      en: Where several dimensions are normalised, Paddle keeps the weight flattened.
    if: len(self.normalized_shape) > 1 and self.weight is not None
    example:
      torch: |-
        layer = torch.nn.LayerNorm([2, 3])
        result = layer.weight
      paddle: |-
        layer = paddle.nn.LayerNorm([2, 3])
        result = layer.weight
    fix: {result: result.reshape(self._normalized_shape)}
