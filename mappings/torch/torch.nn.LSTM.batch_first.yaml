api: torch.nn.LSTM.batch_first
description:
  zh: 批次是否为第一维。
  en: Whether the batch is the first dimension.
recipe: not self.time_major
examples:
  - torch: |-
      layer = torch.nn.LSTM(2, 3, num_layers=2, batch_first=True)
      result = layer.batch_first
    paddle: |-
      layer = paddle.nn.LSTM(2, 3, num_layers=2)
      result = not layer.time_major
