api: torch.nn.Conv2d.padding
description:
  zh: 两侧的填充量，每个空间维度一项。Paddle 保存的是传入的原值，整数不会展开成元组。
  en: The padding on both sides, with an item for each spatial dimension. Paddle keeps it as it was given, so an integer is not made a tuple.
recipe: (self._padding,) * 2 if isinstance(self._padding, int) else self._padding if isinstance(self._padding, str) else tuple(self._padding)
examples:
  - torch: |-
      layer = torch.nn.Conv2d(4, 6, 3, stride=2, padding=1, groups=2)
      result = layer.padding
    paddle: |-
      layer = paddle.nn.Conv2d(4, 6, 3, stride=2, padding=1, groups=2)
      result = (layer._padding,) * 2 if isinstance(layer._padding, int) else layer._padding if isinstance(layer._padding, str) else tuple(layer._padding)
