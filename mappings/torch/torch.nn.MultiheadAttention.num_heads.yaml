api: torch.nn.MultiheadAttention.num_heads
description:
  zh: 注意力头的个数。
  en: The number of heads.
paddle:
  api: paddle.compat.nn.MultiheadAttention.num_heads
examples:
  - torch: |-
      layer = torch.nn.MultiheadAttention(4, 2)
      result = layer.num_heads
    paddle: |-
      layer = paddle.compat.nn.MultiheadAttention(4, 2)
      result = layer.num_heads
