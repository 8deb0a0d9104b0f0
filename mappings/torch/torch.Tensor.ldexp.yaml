api: torch.Tensor.ldexp
description:
  zh: 逐元素计算 `self * 2 ** other`。
  en: Computes `self * 2 ** other` element-wise.
signature: (other)
paddle:
  api: paddle.Tensor.ldexp
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    note:
      zh: 2 的指数，通常是整数。
      en: The power of two, usually an integer.
caveats:
  - shared: ldexp_half
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0], dtype=torch.float16)
        y = torch.tensor([2, -3, 5])
      torch: x.ldexp(y)
      paddle: x.ldexp(y)
  - shared: ldexp_complex
    example:
      setup: x, y = torch.tensor([1 + 2j]), torch.tensor([2.0])
      torch: x.ldexp(y)
      paddle: x.ldexp(y)
