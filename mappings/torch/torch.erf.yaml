api: torch.erf
description:
  zh: 逐元素求高斯误差函数。
  en: The Gauss error function of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.erf
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 误差函数的自变量，即积分的上限。
      en: The argument of the error function, the upper limit of its integral.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.erf(x, out=out)
    paddle: result = paddle.assign(paddle.erf(x), out)
