api: torch.nn.LSTM.hidden_size
description:
  zh: 隐藏状态的特征数。
  en: How many features the hidden state has.
paddle:
  api: paddle.nn.LSTM.hidden_size
examples:
  - torch: |-
      layer = torch.nn.LSTM(2, 3, num_layers=2, batch_first=True)
      result = layer.hidden_size
    paddle: |-
      layer = paddle.nn.LSTM(2, 3, num_layers=2)
      result = layer.hidden_size
