api: torch.hypot
description:
  zh: 由两条直角边逐元素求斜边的长度。
  en: The element-wise hypotenuse of a right triangle, from its two legs.
signature: (input, other, *, out=None)
paddle:
  api: paddle.hypot
  signature: (x, y, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 一条直角边的长度。
      en: The length of one leg.
  - torch: other
    paddle: y
    note:
      zh: 另一条直角边的长度。
      en: The length of the other leg.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([[0.5, 0.125], [0.75, 0.25]])
      out = torch.zeros_like(x)
    torch: result = torch.hypot(x, y, out=out)
    paddle: result = paddle.assign(paddle.hypot(x, y), out)
caveats:
  - shared: hypot_overflow
    example:
      setup: |-
        x = torch.tensor([3e20, 3e-30])
        y = torch.tensor([4e20, 4e-30])
      torch: torch.hypot(x, y)
      paddle: paddle.hypot(x, y)
    remedy: result = paddle.hypot(x.astype('float64'), y.astype('float64')).astype(x.dtype)
  - shared: integer_meets_float
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: torch.hypot(x, y)
      paddle: paddle.hypot(x, y)
  - shared: hypot_infinity
    example:
      setup: x, y = torch.full([64], math.inf), torch.ones(64)
      torch: torch.hypot(x, y)
      paddle: paddle.hypot(x, y)
