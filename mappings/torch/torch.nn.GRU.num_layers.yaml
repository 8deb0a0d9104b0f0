api: torch.nn.GRU.num_layers
description:
  zh: 堆叠的层数。
  en: How many layers are stacked.
paddle:
  api: paddle.nn.GRU.num_layers
examples:
  - torch: |-
      layer = torch.nn.GRU(2, 3, num_layers=2, batch_first=True)
      result = layer.num_layers
    paddle: |-
      layer = paddle.nn.GRU(2, 3, num_layers=2)
      result = layer.num_layers
