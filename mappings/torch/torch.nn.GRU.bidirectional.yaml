api: torch.nn.GRU.bidirectional
description:
  zh: 这个循环网络是否双向。
  en: Whether the recurrent network runs in both directions.
recipe: self.num_directions == 2
examples:
  - torch: |-
      layer = torch.nn.GRU(2, 3, bidirectional=True)
      result = layer.bidirectional
    paddle: |-
      layer = paddle.nn.GRU(2, 3, direction='bidirect')
      result = layer.num_directions == 2
