api: torch.Tensor.sgn
description:
  zh: 逐元素取符号；对复数则给出辐角相同、模为 1 的数。
  en: The sign of each element; for a complex one, the unit number with the same angle.
signature: ()
paddle:
  api: paddle.Tensor.sgn
  signature: (name=None)
examples:
  - title:
      zh: 让 NaN 得到 0
      en: Making NaN give 0
    setup: x = torch.tensor([-2.0, math.nan, 3.0])
    torch: result = x.sgn()
    paddle: |-
      clean = paddle.where(x.isnan(), paddle.zeros_like(x), x)
      result = clean.sgn()
caveats:
  - note:
      zh: '`paddle.sgn` 不接受整数。'
      en: '`paddle.sgn` rejects integers.'
    inputs: [integer]
    fix: {call: paddle.sign}
    example:
      setup: x = torch.tensor([-2, 0, 5])
      torch: result = x.sgn()
      paddle: result = x.sgn()
  - shared: sign_of_nan
    example:
      setup: x = torch.tensor([-2.0, math.nan, 3.0])
      torch: result = x.sgn()
      paddle: result = x.sgn()
    remedy: |-
      clean = paddle.where(x.isnan(), paddle.zeros_like(x), x)
      result = clean.sgn()
