api: torch.nn.MultiheadAttention.batch_first
description:
  zh: 批次是否为第一维。
  en: Whether the batch is the first dimension.
paddle:
  api: paddle.compat.nn.MultiheadAttention.batch_first
examples:
  - torch: |-
      layer = torch.nn.MultiheadAttention(4, 2)
      result = layer.batch_first
    paddle: |-
      layer = paddle.compat.nn.MultiheadAttention(4, 2)
      result = layer.batch_first
