api: torch.square
description:
  zh: 逐元素求平方。
  en: The square of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.square
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求平方的数值。
      en: The values whose square is taken.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.square(x, out=out)
    paddle: result = paddle.assign(paddle.square(x), out)
