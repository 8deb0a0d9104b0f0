api: torch.nn.LayerNorm.normalized_shape
description:
  zh: 被归一化的末尾各维的大小，是元组。
  en: The sizes of the trailing dimensions that are normalised, as a tuple.
recipe: tuple(self._normalized_shape)
prose:
  zh: Paddle 把它存在 `_normalized_shape` 中，类型是列表。
  en: Paddle keeps it in `_normalized_shape`, as a list.
examples:
  - torch: |-
      layer = torch.nn.LayerNorm(3)
      result = layer.normalized_shape
    paddle: |-
      layer = paddle.nn.LayerNorm(3)
      result = tuple(layer._normalized_shape)
