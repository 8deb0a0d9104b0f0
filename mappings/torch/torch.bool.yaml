api: torch.bool
description:
  zh: 布尔类型。
  en: The boolean dtype.
paddle:
  api: paddle.bool
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.bool)
      result = y, y.dtype == torch.bool
    paddle: |-
      y = x.to(paddle.bool)
      result = y, y.dtype == paddle.bool
