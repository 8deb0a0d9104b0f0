api: torch.i0
description:
  zh: 逐元素求第一类零阶修正贝塞尔函数。
  en: The modified Bessel function of the first kind and order 0, for each element.
signature: (input, *, out=None)
paddle:
  api: paddle.i0
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 贝塞尔函数的自变量，可以是任意实数。
      en: The argument of the Bessel function; any real number.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.i0(x, out=out)
    paddle: result = paddle.assign(paddle.i0(x), out)
