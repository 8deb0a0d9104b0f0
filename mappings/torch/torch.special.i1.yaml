api: torch.special.i1
description:
  zh: 逐元素求第一类一阶修正贝塞尔函数。
  en: The modified Bessel function of the first kind and order 1, for each element.
signature: (input, *, out=None)
paddle:
  api: paddle.i1
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 贝塞尔函数的自变量，可以是任意实数。
      en: The argument of the Bessel function; any real number.
  - torch: out
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.special.i1(x)
    paddle: result = paddle.i1(x)
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.special.i1(x, out=out)
    paddle: result = paddle.assign(paddle.i1(x), out)
