api: torch.nn.ConvTranspose2d.dilation
description:
  zh: 各空间维上卷积核元素的间距，是一个元组。
  en: The spacing of the kernel's elements, as a tuple with an item for each spatial dimension.
recipe: tuple(self._dilation)
prose:
  zh: Paddle 把它存在 `_dilation` 中，类型是列表。
  en: Paddle keeps it in `_dilation`, as a list.
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose2d(4, 6, 3, dilation=2)
      result = layer.dilation
    paddle: |-
      layer = paddle.nn.Conv2DTranspose(4, 6, 3, dilation=2)
      result = tuple(layer._dilation)
