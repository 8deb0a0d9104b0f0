api: torch.nn.LSTM.batch_first
description:
  zh: 批量维是否排在时间维之前。
  en: Whether the batch dimension comes before time.
recipe: not self.time_major
examples:
  - torch: |-
      layer = torch.nn.LSTM(2, 3, batch_first=True)
      result = layer.batch_first
    paddle: |-
      layer = paddle.nn.LSTM(2, 3, time_major=False)
      result = not layer.time_major
