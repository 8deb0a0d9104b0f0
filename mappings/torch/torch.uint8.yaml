api: torch.uint8
description:
  zh: 8 位无符号整数类型。
  en: The unsigned 8-bit integer dtype.
paddle:
  api: paddle.uint8
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.uint8)
      result = y, y.dtype == torch.uint8
    paddle: |-
      y = x.to(paddle.uint8)
      result = y, y.dtype == paddle.uint8
