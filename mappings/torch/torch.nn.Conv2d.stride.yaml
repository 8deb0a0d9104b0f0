api: torch.nn.Conv2d.stride
description:
  zh: 各空间维上的步长。
  en: The stride in each spatial dimension.
paddle:
  api: paddle.nn.Conv2d._stride
recipe: tuple(self._stride)
returns:
  action: rewrite
  note:
    zh: PyTorch 的是元组，Paddle 的是列表。
    en: PyTorch's is a tuple, and Paddle's a list.
prose:
  zh: '`_stride` 是私有属性，可能随版本变化。'
  en: '`_stride` is private, and may change between releases.'
examples:
  - for: [returns]
    torch: |-
      layer = torch.nn.Conv2d(4, 6, 3, stride=2)
      result = layer.stride
    paddle: |-
      layer = paddle.nn.Conv2d(4, 6, 3, stride=2)
      result = tuple(layer._stride)
