api: torch.nn.attention.SDPBackend.EFFICIENT_ATTENTION
description:
  zh: 节省显存的注意力内核。
  en: The memory-efficient attention kernel.
paddle:
  api: paddle.nn.attention.SDPBackend.EFFICIENT_ATTENTION
examples:
  - torch: result = torch.nn.attention.SDPBackend.EFFICIENT_ATTENTION.name
    paddle: result = paddle.nn.attention.SDPBackend.EFFICIENT_ATTENTION.name
