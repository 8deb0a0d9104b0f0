api: torch.complex128
description:
  zh: 复数类型，实部和虚部各为 `float64`。
  en: The complex dtype whose two parts are `float64`.
paddle:
  api: paddle.complex128
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.complex128)
      result = y, y.dtype == torch.complex128
    paddle: |-
      y = x.to(paddle.complex128)
      result = y, y.dtype == paddle.complex128
