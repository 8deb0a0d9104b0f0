api: torch.nn.MultiheadAttention.embed_dim
description:
  zh: 所有头合计的特征数。
  en: The number of features, over all heads.
paddle:
  api: paddle.compat.nn.MultiheadAttention.embed_dim
examples:
  - torch: |-
      layer = torch.nn.MultiheadAttention(4, 2)
      result = layer.embed_dim
    paddle: |-
      layer = paddle.compat.nn.MultiheadAttention(4, 2)
      result = layer.embed_dim
