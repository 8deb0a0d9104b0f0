api: torch.float64
description:
  zh: 64 位浮点类型。
  en: The 64-bit floating-point dtype.
paddle:
  api: paddle.float64
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.float64)
      result = y, y.dtype == torch.float64
    paddle: |-
      y = x.to(paddle.float64)
      result = y, y.dtype == paddle.float64
