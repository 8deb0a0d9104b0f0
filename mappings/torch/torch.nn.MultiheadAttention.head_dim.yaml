api: torch.nn.MultiheadAttention.head_dim
description:
  zh: 每个头的特征数。
  en: The number of features in each head.
paddle:
  api: paddle.compat.nn.MultiheadAttention.head_dim
examples:
  - torch: |-
      layer = torch.nn.MultiheadAttention(4, 2)
      result = layer.head_dim
    paddle: |-
      layer = paddle.compat.nn.MultiheadAttention(4, 2)
      result = layer.head_dim
