api: torch.nn.ConvTranspose1d.padding
description:
  zh: 各空间维两侧的填充量，是一个元组。
  en: The padding on both sides, as a tuple with an item for each spatial dimension.
recipe: (self._padding,) * 1 if isinstance(self._padding, int) else tuple(self._padding)
prose:
  zh: Paddle 的 `_padding` 保存的是传入的原值，整数不会展开成元组。
  en: Paddle's `_padding` is the value as it was given, so an integer is not made a tuple.
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose1d(4, 6, 3, padding=1)
      result = layer.padding
    paddle: |-
      layer = paddle.nn.Conv1DTranspose(4, 6, 3, padding=1)
      padding = layer._padding
      result = (padding,) if isinstance(padding, int) else tuple(padding)
