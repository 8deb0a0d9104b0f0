api: torch.nn.GRU.input_size
description:
  zh: 每一步输入的特征数。
  en: How many features each step’s input has.
paddle:
  api: paddle.nn.GRU.input_size
examples:
  - torch: |-
      layer = torch.nn.GRU(2, 3, num_layers=2, batch_first=True)
      result = layer.input_size
    paddle: |-
      layer = paddle.nn.GRU(2, 3, num_layers=2)
      result = layer.input_size
