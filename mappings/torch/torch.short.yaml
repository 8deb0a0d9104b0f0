api: torch.short
description:
  zh: '`torch.int16` 的另一种写法。'
  en: Another spelling of `torch.int16`.
paddle:
  api: paddle.short
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.short)
      result = y, y.dtype == torch.int16
    paddle: |-
      y = x.to(paddle.short)
      result = y, y.dtype == paddle.int16
older:
  - paddle:
      api: paddle.int16
