api: torch.nn.Conv2d.padding
description:
  zh: 各空间维两侧的填充量。
  en: The padding on both sides in each spatial dimension.
paddle:
  api: paddle.nn.Conv2d._padding
recipe: (self._padding,) * 2 if isinstance(self._padding, int) else self._padding if isinstance(self._padding, str) else tuple(self._padding)
returns:
  action: rewrite
  note:
    zh: PyTorch 的是元组；Paddle 保存传入的原值，整数要自己展开成元组，列表用 `tuple` 转换，`'same'` 这样的字符串不必改动。
    en: PyTorch's is a tuple; Paddle keeps the value as it was given, so make an integer a tuple yourself and pass a list to `tuple`; leave a string such as `'same'` as it is.
prose:
  zh: '`_padding` 是私有属性，可能随版本变化。'
  en: '`_padding` is private, and may change between releases.'
examples:
  - for: [returns]
    torch: |-
      layer = torch.nn.Conv2d(4, 6, 3, padding=1)
      result = layer.padding
    paddle: |-
      layer = paddle.nn.Conv2d(4, 6, 3, padding=1)
      result = (layer._padding,) * 2
  - title:
      zh: 不知道传入的是哪种值时
      en: When the kind of value is not known
    torch: |-
      layer = torch.nn.Conv2d(4, 6, 3, padding=1)
      result = layer.padding
    paddle: |-
      layer = paddle.nn.Conv2d(4, 6, 3, padding=1)
      padding = layer._padding
      if isinstance(padding, int):
          padding = (padding,) * 2
      result = padding if isinstance(padding, str) else tuple(padding)
