api: torch.int
description:
  zh: '`torch.int32` 的另一种写法。'
  en: Another spelling of `torch.int32`.
paddle:
  api: paddle.int
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.int)
      result = y, y.dtype == torch.int32
    paddle: |-
      y = x.to(paddle.int)
      result = y, y.dtype == paddle.int32
older:
  - paddle:
      api: paddle.int32
