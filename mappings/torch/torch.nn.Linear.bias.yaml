api: torch.nn.Linear.bias
description:
  zh: 偏置；不使用偏置时为 `None`。
  en: The bias, or `None` if the layer has none.
paddle:
  api: paddle.compat.nn.Linear.bias
examples:
  - torch: |-
      layer = torch.nn.Linear(2, 3)
      result = list(layer.bias.shape)
    paddle: |-
      layer = paddle.compat.nn.Linear(2, 3)
      result = list(layer.bias.shape)
