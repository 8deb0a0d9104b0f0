api: torch.nn.Conv1d.padding_mode
description:
  zh: 填充的方式。
  en: What the padding is filled with.
paddle:
  api: paddle.nn.Conv1d._padding_mode
examples:
  - torch: |-
      layer = torch.nn.Conv1d(4, 6, 3, padding=1, padding_mode='reflect')
      result = layer.padding_mode
    paddle: |-
      layer = paddle.nn.Conv1d(4, 6, 3, padding=1, padding_mode='reflect')
      result = layer._padding_mode
