api: torch.half
description:
  zh: '`torch.float16` 的另一种写法。'
  en: Another spelling of `torch.float16`.
paddle:
  api: paddle.half
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.half)
      result = y, y.dtype == torch.float16
    paddle: |-
      y = x.to(paddle.half)
      result = y, y.dtype == paddle.float16
older:
  - paddle:
      api: paddle.float16
caveats:
  - shared: half_arithmetic_on_cpu
    when:
      device: cpu
    example:
      setup: x = torch.tensor([1.5, 0.0, 100.25])
      torch: |-
        y = x.to(torch.half)
        result = y + y
      paddle: |-
        y = x.to(paddle.half)
        result = y + y
    remedy: |-
      y = x.to(paddle.half)
      result = (y.float() + y.float()).to(y.dtype)
