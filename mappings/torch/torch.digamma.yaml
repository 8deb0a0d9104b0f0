api: torch.digamma
description:
  zh: 逐元素求双伽马函数，即伽马函数的对数的导数。
  en: The digamma function, the derivative of the log-gamma function, of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.digamma
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 双伽马函数的自变量；0 和负整数是极点。
      en: The argument of the digamma function, which has poles at 0 and the negative integers.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([0.5, 1.0, 4.0])
      out = torch.zeros_like(x)
    torch: result = torch.digamma(x, out=out)
    paddle: result = paddle.assign(paddle.digamma(x), out)
