api: torch.negative
description:
  zh: 逐元素求相反数。
  en: The negative of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.negative
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求相反数的数值。
      en: The values whose negative is taken.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.negative(x, out=out)
    paddle: result = paddle.assign(paddle.negative(x), out)
