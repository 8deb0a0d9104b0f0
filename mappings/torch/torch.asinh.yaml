api: torch.asinh
description:
  zh: 逐元素求反双曲正弦。
  en: The inverse hyperbolic sine of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.asinh
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 双曲正弦值，可以是任意实数。
      en: The hyperbolic sines, which may be any real number.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.asinh(x, out=out)
    paddle: result = paddle.assign(paddle.asinh(x), out)
