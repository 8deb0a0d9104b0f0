api: torch.sgn
description:
  zh: 逐元素取符号；对复数则给出辐角相同、模为 1 的数。
  en: The sign of each element; for a complex one, the unit number with the same angle.
signature: (input, *, out=None)
paddle:
  api: paddle.sgn
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要取符号的实数或复数，0 仍得到 0。
      en: The real or complex values whose sign is taken; 0 stays 0.
  - torch: out
examples:
  - title:
      zh: 让 NaN 得到 0
      en: Making NaN give 0
    setup: x = torch.tensor([-2.0, math.nan, 3.0])
    torch: result = torch.sgn(x)
    paddle: |-
      clean = paddle.where(x.isnan(), paddle.zeros_like(x), x)
      result = paddle.sgn(clean)
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.sgn(x, out=out)
    paddle: result = paddle.assign(paddle.sgn(x), out)
caveats:
  - note:
      zh: 输入是整数时，`paddle.sgn` 会报错。
      en: '`paddle.sgn` raises for integers.'
    inputs: [integer]
    fix: {call: paddle.sign}
    example:
      setup: x = torch.tensor([-2, 0, 5])
      torch: result = torch.sgn(x)
      paddle: result = paddle.sgn(x)
  - shared: sign_of_nan
    example:
      setup: x = torch.tensor([-2.0, math.nan, 3.0])
      torch: result = torch.sgn(x)
      paddle: result = paddle.sgn(x)
    remedy: |-
      clean = paddle.where(x.isnan(), paddle.zeros_like(x), x)
      result = paddle.sgn(clean)
