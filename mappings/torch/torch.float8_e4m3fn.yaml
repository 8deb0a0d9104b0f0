api: torch.float8_e4m3fn
description:
  zh: 8 位浮点类型：4 位指数、3 位尾数，没有无穷大。
  en: 'An 8-bit floating-point dtype: four bits of exponent, three of mantissa, and no infinity.'
paddle:
  api: paddle.float8_e4m3fn
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.float8_e4m3fn)
      result = y.float(), y.dtype == torch.float8_e4m3fn
    paddle: |-
      y = x.to(paddle.float8_e4m3fn)
      result = y.float(), y.dtype == paddle.float8_e4m3fn
