api: torch.int32
description:
  zh: 32 位有符号整数类型。
  en: The signed 32-bit integer dtype.
paddle:
  api: paddle.int32
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.int32)
      result = y, y.dtype == torch.int32
    paddle: |-
      y = x.to(paddle.int32)
      result = y, y.dtype == paddle.int32
