api: torch.float
description:
  zh: '`torch.float32` 的另一种写法。'
  en: Another spelling of `torch.float32`.
paddle:
  api: paddle.float
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.float)
      result = y, y.dtype == torch.float32
    paddle: |-
      y = x.to(paddle.float)
      result = y, y.dtype == paddle.float32
older:
  - paddle:
      api: paddle.float32
