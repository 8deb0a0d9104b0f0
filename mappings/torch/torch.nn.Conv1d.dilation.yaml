api: torch.nn.Conv1d.dilation
description:
  zh: 卷积核元素的间距，是每个空间维度一项的元组。Paddle 把它存成列表。
  en: The spacing of the kernel’s elements, as a tuple with an item for each spatial dimension. Paddle keeps it as a list.
recipe: tuple(self._dilation)
examples:
  - torch: |-
      layer = torch.nn.Conv1d(4, 6, 3, stride=2, padding=1, groups=2)
      result = layer.dilation
    paddle: |-
      layer = paddle.nn.Conv1d(4, 6, 3, stride=2, padding=1, groups=2)
      result = tuple(layer._dilation)
