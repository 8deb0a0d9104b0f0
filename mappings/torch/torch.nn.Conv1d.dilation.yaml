api: torch.nn.Conv1d.dilation
description:
  zh: 各空间维上卷积核元素的间距。
  en: The spacing of the kernel's elements in each spatial dimension.
paddle:
  api: paddle.nn.Conv1d._dilation
recipe: tuple(self._dilation)
returns:
  action: rewrite
  note:
    zh: PyTorch 的是元组，Paddle 的是列表。
    en: PyTorch's is a tuple, and Paddle's a list.
prose:
  zh: '`_dilation` 是私有属性，可能随版本变化。'
  en: '`_dilation` is private, and may change between releases.'
examples:
  - for: [returns]
    torch: |-
      layer = torch.nn.Conv1d(4, 6, 3, dilation=2)
      result = layer.dilation
    paddle: |-
      layer = paddle.nn.Conv1d(4, 6, 3, dilation=2)
      result = tuple(layer._dilation)
