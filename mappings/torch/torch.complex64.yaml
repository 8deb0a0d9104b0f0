api: torch.complex64
description:
  zh: 复数类型，实部和虚部各为 `float32`。
  en: The complex dtype whose two parts are `float32`.
paddle:
  api: paddle.complex64
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.complex64)
      result = y, y.dtype == torch.complex64
    paddle: |-
      y = x.to(paddle.complex64)
      result = y, y.dtype == paddle.complex64
