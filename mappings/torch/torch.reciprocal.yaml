api: torch.reciprocal
description:
  zh: 逐元素求倒数。
  en: The reciprocal of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.reciprocal
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求倒数的数值。
      en: The values whose reciprocal is taken.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.reciprocal(x, out=out)
    paddle: result = paddle.assign(paddle.reciprocal(x), out)
