api: torch.nn.attention.SDPBackend.MATH
description:
  zh: 按公式逐步计算注意力的内核。
  en: The attention kernel that follows the formula step by step.
paddle:
  api: paddle.nn.attention.SDPBackend.MATH
examples:
  - torch: result = torch.nn.attention.SDPBackend.MATH.name
    paddle: result = paddle.nn.attention.SDPBackend.MATH.name
