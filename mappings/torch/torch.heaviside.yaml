api: torch.heaviside
description:
  zh: 阶跃函数：负数得 0，正数得 1，零得到 `values` 中对应的值。
  en: 'The step function: 0 for a negative element, 1 for a positive one, and the matching element of `values` for zero.'
signature: (input, values, *, out=None)
paddle:
  api: paddle.heaviside
  signature: (x, y, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 阶跃函数的自变量。
      en: The argument of the step function.
  - torch: values
    paddle: y
    note:
      zh: 自变量恰好为零时取的值。
      en: What to return where the argument is exactly zero.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.0, 2.0])
      y = torch.tensor([0.5])
      out = torch.zeros_like(x)
    torch: result = torch.heaviside(x, y, out=out)
    paddle: result = paddle.assign(paddle.heaviside(x, y), out)
