api: torch.float32
description:
  zh: 32 位浮点类型。
  en: The 32-bit floating-point dtype.
paddle:
  api: paddle.float32
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.float32)
      result = y, y.dtype == torch.float32
    paddle: |-
      y = x.to(paddle.float32)
      result = y, y.dtype == paddle.float32
