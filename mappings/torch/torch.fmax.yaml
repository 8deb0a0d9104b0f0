api: torch.fmax
description:
  zh: 逐元素取两者中较大的值，只有一方是 NaN 时取另一方。
  en: Takes the larger of two values element-wise; where only one is NaN, it takes the other.
signature: (input, other, *, out=None)
paddle:
  api: paddle.fmax
  signature: (x, y, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 第一组候选值。
      en: The first candidates.
  - torch: other
    paddle: y
    note:
      zh: 第二组候选值，与第一组按广播规则配对。
      en: The second candidates, broadcast against the first.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([[0.5, 0.125], [0.75, 0.25]])
      out = torch.zeros_like(x)
    torch: result = torch.fmax(x, y, out=out)
    paddle: result = paddle.assign(paddle.fmax(x, y), out)
caveats:
  - shared: integer_meets_float
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: torch.fmax(x, y)
      paddle: paddle.fmax(x, y)
