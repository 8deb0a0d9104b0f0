api: torch.nn.LayerNorm.bias
description:
  zh: 偏置；不使用偏置时为 `None`。
  en: The bias, or `None` if the layer has none.
paddle:
  api: paddle.nn.LayerNorm.bias
examples:
  - torch: |-
      layer = torch.nn.LayerNorm(3, eps=0.001)
      result = layer.bias
    paddle: |-
      layer = paddle.nn.LayerNorm(3, epsilon=0.001)
      result = layer.bias
caveats:
  - note:
      zh: 对多个维度归一化时，Paddle 把偏置存成一维的。
      en: Where several dimensions are normalised, Paddle keeps the bias flattened.
    if: len(self.normalized_shape) > 1 and self.bias is not None
    example:
      torch: |-
        layer = torch.nn.LayerNorm([2, 3])
        result = layer.bias
      paddle: |-
        layer = paddle.nn.LayerNorm([2, 3])
        result = layer.bias
    fix: {result: result.reshape(self._normalized_shape)}
