api: torch.nn.Conv1d.bias
description:
  zh: 偏置；不使用偏置时为 `None`。
  en: The bias, or `None` if the layer has none.
paddle:
  api: paddle.nn.Conv1d.bias
examples:
  - torch: |-
      layer = torch.nn.Conv1d(4, 6, 3, stride=2, padding=1, groups=2)
      result = list(layer.bias.shape)
    paddle: |-
      layer = paddle.nn.Conv1d(4, 6, 3, stride=2, padding=1, groups=2)
      result = list(layer.bias.shape)
