api: torch.cfloat
description:
  zh: '`torch.complex64` 的另一种写法。'
  en: Another spelling of `torch.complex64`.
paddle:
  api: paddle.cfloat
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.cfloat)
      result = y, y.dtype == torch.complex64
    paddle: |-
      y = x.to(paddle.cfloat)
      result = y, y.dtype == paddle.complex64
older:
  - paddle:
      api: paddle.complex64
