api: torch.int64
description:
  zh: 64 位有符号整数类型。
  en: The signed 64-bit integer dtype.
paddle:
  api: paddle.int64
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.int64)
      result = y, y.dtype == torch.int64
    paddle: |-
      y = x.to(paddle.int64)
      result = y, y.dtype == paddle.int64
