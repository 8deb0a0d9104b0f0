api: torch.nn.MultiheadAttention.in_proj_bias
description:
  zh: 拼在一起的查询、键、值投影偏置。
  en: The biases of the query, key and value projections, stacked.
paddle:
  api: paddle.compat.nn.MultiheadAttention.in_proj_bias
examples:
  - torch: |-
      layer = torch.nn.MultiheadAttention(4, 2)
      result = list(layer.in_proj_bias.shape)
    paddle: |-
      layer = paddle.compat.nn.MultiheadAttention(4, 2)
      result = list(layer.in_proj_bias.shape)
