api: torch.nn.LSTM.num_layers
description:
  zh: 堆叠的层数。
  en: How many layers are stacked.
paddle:
  api: paddle.nn.LSTM.num_layers
examples:
  - torch: |-
      layer = torch.nn.LSTM(2, 3, num_layers=2, batch_first=True)
      result = layer.num_layers
    paddle: |-
      layer = paddle.nn.LSTM(2, 3, num_layers=2)
      result = layer.num_layers
