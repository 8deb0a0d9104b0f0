api: torch.nn.attention.SDPBackend
description:
  zh: 注意力的各种内核。
  en: The kernels of attention.
paddle:
  api: paddle.nn.attention.SDPBackend
examples:
  - torch: result = torch.nn.attention.SDPBackend.MATH.name
    paddle: result = paddle.nn.attention.SDPBackend.MATH.name
