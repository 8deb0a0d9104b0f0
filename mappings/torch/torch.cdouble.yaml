api: torch.cdouble
description:
  zh: '`torch.complex128` 的另一种写法。'
  en: Another spelling of `torch.complex128`.
paddle:
  api: paddle.cdouble
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.cdouble)
      result = y, y.dtype == torch.complex128
    paddle: |-
      y = x.to(paddle.cdouble)
      result = y, y.dtype == paddle.complex128
older:
  - paddle:
      api: paddle.complex128
