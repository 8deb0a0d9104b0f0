api: torch.float16
description:
  zh: 16 位浮点类型。
  en: The 16-bit floating-point dtype.
paddle:
  api: paddle.float16
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.float16)
      result = y, y.dtype == torch.float16
    paddle: |-
      y = x.to(paddle.float16)
      result = y, y.dtype == paddle.float16
caveats:
  - shared: half_arithmetic_on_cpu
    when:
      device: cpu
    example:
      setup: x = torch.tensor([1.5, 0.0, 100.25])
      torch: |-
        y = x.to(torch.float16)
        result = y + y
      paddle: |-
        y = x.to(paddle.float16)
        result = y + y
    remedy: |-
      y = x.to(paddle.float16)
      result = (y.float() + y.float()).to(y.dtype)
