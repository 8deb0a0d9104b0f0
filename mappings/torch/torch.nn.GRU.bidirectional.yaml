api: torch.nn.GRU.bidirectional
description:
  zh: 是否双向。
  en: Whether the layer runs in both directions.
recipe: self.num_directions == 2
examples:
  - torch: |-
      layer = torch.nn.GRU(2, 3, num_layers=2, batch_first=True)
      result = layer.bidirectional
    paddle: |-
      layer = paddle.nn.GRU(2, 3, num_layers=2)
      result = layer.num_directions == 2
