api: torch.long
description:
  zh: '`torch.int64` 的另一种写法。'
  en: Another spelling of `torch.int64`.
paddle:
  api: paddle.long
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.long)
      result = y, y.dtype == torch.int64
    paddle: |-
      y = x.to(paddle.long)
      result = y, y.dtype == paddle.int64
older:
  - paddle:
      api: paddle.int64
