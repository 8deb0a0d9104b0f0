api: torch.nn.MultiheadAttention.in_proj_weight
description:
  zh: 拼在一起的查询、键、值投影权重。
  en: The weights that project query, key and value, stacked.
paddle:
  api: paddle.compat.nn.MultiheadAttention.in_proj_weight
examples:
  - torch: |-
      layer = torch.nn.MultiheadAttention(4, 2)
      result = list(layer.in_proj_weight.shape)
    paddle: |-
      layer = paddle.compat.nn.MultiheadAttention(4, 2)
      result = list(layer.in_proj_weight.shape)
