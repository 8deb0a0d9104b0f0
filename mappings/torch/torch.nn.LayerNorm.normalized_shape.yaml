api: torch.nn.LayerNorm.normalized_shape
description:
  zh: 被归一化的末尾各维的大小，是元组。
  en: The sizes of the trailing dimensions that are normalised, as a tuple.
recipe: tuple(self._normalized_shape)
examples:
  - torch: |-
      layer = torch.nn.LayerNorm(3, eps=0.001)
      result = layer.normalized_shape
    paddle: |-
      layer = paddle.nn.LayerNorm(3, epsilon=0.001)
      result = tuple(layer._normalized_shape)
