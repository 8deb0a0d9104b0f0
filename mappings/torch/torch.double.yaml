api: torch.double
description:
  zh: '`torch.float64` 的另一种写法。'
  en: Another spelling of `torch.float64`.
paddle:
  api: paddle.double
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.double)
      result = y, y.dtype == torch.float64
    paddle: |-
      y = x.to(paddle.double)
      result = y, y.dtype == paddle.float64
older:
  - paddle:
      api: paddle.float64
