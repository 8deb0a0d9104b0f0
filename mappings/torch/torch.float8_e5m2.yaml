api: torch.float8_e5m2
description:
  zh: 8 位浮点类型：5 位指数、2 位尾数。
  en: 'An 8-bit floating-point dtype: five bits of exponent and two of mantissa.'
paddle:
  api: paddle.float8_e5m2
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.float8_e5m2)
      result = y.float(), y.dtype == torch.float8_e5m2
    paddle: |-
      y = x.to(paddle.float8_e5m2)
      result = y.float(), y.dtype == paddle.float8_e5m2
caveats:
  - note:
      zh: 转换超出范围的值时，PyTorch 得到无穷大，Paddle 得到最大的有限值 57344。
      en: Where a value is out of range, a cast gives infinity in PyTorch, but the largest finite value, 57344, in Paddle.
    inputs: [large]
    example:
      setup: x = torch.tensor([1.25, 1e6])
      torch: result = x.to(torch.float8_e5m2).float()
      paddle: result = x.to(paddle.float8_e5m2).float()
    remedy: |-
      y = x.to(paddle.float8_e5m2).float()
      result = paddle.where(x.abs() >= 61440, x * float('inf'), y)
