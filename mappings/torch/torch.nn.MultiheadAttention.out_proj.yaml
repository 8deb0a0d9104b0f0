api: torch.nn.MultiheadAttention.out_proj
description:
  zh: 对输出做投影的线性层。
  en: The linear layer that projects the output.
paddle:
  api: paddle.compat.nn.MultiheadAttention.out_proj
examples:
  - torch: |-
      layer = torch.nn.MultiheadAttention(4, 2)
      result = list(layer.out_proj.weight.shape)
    paddle: |-
      layer = paddle.compat.nn.MultiheadAttention(4, 2)
      result = list(layer.out_proj.weight.shape)
