api: torch.nn.LayerNorm.normalized_shape
description:
  zh: 被归一化的末尾各维的大小。
  en: The sizes of the trailing dimensions that are normalised.
paddle:
  api: paddle.nn.LayerNorm._normalized_shape
recipe: tuple(self._normalized_shape)
returns:
  action: rewrite
  note:
    zh: PyTorch 的是元组，Paddle 的是列表。
    en: PyTorch's is a tuple, and Paddle's a list.
prose:
  zh: '`_normalized_shape` 是私有属性，可能随版本变化。'
  en: '`_normalized_shape` is private, and may change between releases.'
examples:
  - for: [returns]
    torch: |-
      layer = torch.nn.LayerNorm(3)
      result = layer.normalized_shape
    paddle: |-
      layer = paddle.nn.LayerNorm(3)
      result = tuple(layer._normalized_shape)
