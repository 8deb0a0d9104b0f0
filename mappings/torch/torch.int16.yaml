api: torch.int16
description:
  zh: 16 位有符号整数类型。
  en: The signed 16-bit integer dtype.
paddle:
  api: paddle.int16
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.int16)
      result = y, y.dtype == torch.int16
    paddle: |-
      y = x.to(paddle.int16)
      result = y, y.dtype == paddle.int16
