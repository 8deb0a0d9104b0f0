api: torch.ldexp
description:
  zh: 逐元素计算 `input * 2 ** other`。
  en: Computes `input * 2 ** other` element-wise.
signature: (input, other, *, out=None)
paddle:
  api: paddle.ldexp
  signature: (x, y, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 尾数，即被缩放的值。
      en: The mantissa, which is scaled.
  - torch: other
    paddle: y
    note:
      zh: 2 的指数，通常是整数。
      en: The power of two, usually an integer.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([0.75, 0.5])
      y = torch.tensor([2, -1])
      out = torch.zeros_like(x)
    torch: result = torch.ldexp(x, y, out=out)
    paddle: result = paddle.assign(paddle.ldexp(x, y), out)
caveats:
  - shared: ldexp_half
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0], dtype=torch.float16)
        y = torch.tensor([2, -3, 5])
      torch: torch.ldexp(x, y)
      paddle: paddle.ldexp(x, y)
  - shared: ldexp_complex
    example:
      setup: x, y = torch.tensor([1 + 2j]), torch.tensor([2.0])
      torch: torch.ldexp(x, y)
      paddle: paddle.ldexp(x, y)
