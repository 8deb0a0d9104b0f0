api: torch.nn.ConvTranspose2d.stride
description:
  zh: 各空间维上的步长，是一个元组。
  en: The stride, as a tuple with an item for each spatial dimension.
recipe: tuple(self._stride)
prose:
  zh: Paddle 把它存在 `_stride` 中，类型是列表。
  en: Paddle keeps it in `_stride`, as a list.
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose2d(4, 6, 3, stride=2)
      result = layer.stride
    paddle: |-
      layer = paddle.nn.Conv2DTranspose(4, 6, 3, stride=2)
      result = tuple(layer._stride)
