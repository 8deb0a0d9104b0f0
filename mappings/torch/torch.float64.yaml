api: torch.float64
url: https://docs.pytorch.org/docs/stable/tensor_attributes.html
description:
  zh: 64 位浮点类型。
  en: The 64-bit floating-point dtype.
paddle:
  api: paddle.float64
  url: search
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.float64)
      result = y, y.dtype == torch.float64
    paddle: |-
      y = x.to(paddle.float64)
      result = y, y.dtype == paddle.float64
