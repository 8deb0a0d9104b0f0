api: torch.sinc
description:
  zh: 逐元素求 `sin(πx) / (πx)`，在 0 处取 1。
  en: Computes `sin(πx) / (πx)` for each element, and 1 at 0.
signature: (input, *, out=None)
paddle:
  api: paddle.sinc
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 归一化 sinc 函数的自变量，计算时会先乘以 π。
      en: The argument of the normalised sinc function, multiplied by π first.
  - torch: out
examples:
  - title:
      zh: 整数输入
      en: Integer input
    setup: x = torch.tensor([2, 3, 5])
    torch: result = torch.sinc(x)
    paddle: result = paddle.sinc(x.astype('float32'))
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.sinc(x, out=out)
    paddle: result = paddle.assign(paddle.sinc(x), out)
caveats:
  - shared: integer_not_promoted
    example:
      setup: x = torch.tensor([2, 3, 5])
      torch: result = torch.sinc(x)
      paddle: result = paddle.sinc(x)
  - shared: sinc_of_nan
    fix: {result: 'paddle.where(input.isfinite(), result, float("nan"))'}
    example:
      setup: x = torch.tensor([0.5, math.nan, math.inf])
      torch: result = torch.sinc(x)
      paddle: result = paddle.sinc(x)
