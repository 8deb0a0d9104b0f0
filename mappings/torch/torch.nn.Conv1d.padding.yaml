api: torch.nn.Conv1d.padding
description:
  zh: 各空间维两侧的填充量，是一个元组。
  en: The padding on both sides, as a tuple with an item for each spatial dimension.
recipe: (self._padding,) * 1 if isinstance(self._padding, int) else self._padding if isinstance(self._padding, str) else tuple(self._padding)
prose:
  zh: Paddle 的 `_padding` 保存传入的原值：整数要自己展开成元组，列表用 `tuple` 转换，`'same'` 这样的字符串不必改动。
  en: "Paddle's `_padding` is the value as it was given: make an integer a tuple yourself, pass a list to `tuple`, and leave a string such as `'same'` as it is."
examples:
  - torch: |-
      layer = torch.nn.Conv1d(4, 6, 3, padding=1)
      result = layer.padding
    paddle: |-
      layer = paddle.nn.Conv1d(4, 6, 3, padding=1)
      result = (layer._padding,)
  - title:
      zh: 不知道传入的是哪种值时
      en: When the kind of value is not known
    torch: |-
      layer = torch.nn.Conv1d(4, 6, 3, padding=1)
      result = layer.padding
    paddle: |-
      layer = paddle.nn.Conv1d(4, 6, 3, padding=1)
      padding = layer._padding
      if isinstance(padding, int):
          padding = (padding,)
      result = padding if isinstance(padding, str) else tuple(padding)
