api: torch.int16
url: https://docs.pytorch.org/docs/stable/tensor_attributes.html
description:
  zh: 16 位有符号整数类型。
  en: The signed 16-bit integer dtype.
paddle:
  api: paddle.int16
  url: search
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.int16)
      result = y, y.dtype == torch.int16
    paddle: |-
      y = x.to(paddle.int16)
      result = y, y.dtype == paddle.int16
