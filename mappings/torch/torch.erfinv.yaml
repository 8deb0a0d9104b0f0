api: torch.erfinv
description:
  zh: 逐元素求误差函数的反函数。
  en: The inverse error function of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.erfinv
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 误差函数的值，应在 -1 到 1 之间。
      en: Values of the error function, from -1 to 1.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-0.5, 0.25, 0.75])
      out = torch.zeros_like(x)
    torch: result = torch.erfinv(x, out=out)
    paddle: result = paddle.assign(paddle.erfinv(x), out)
caveats:
  - shared: erfinv_out_of_range
    when:
      device: cpu
    fix: {result: 'result.masked_fill(input.abs() > 1, float("nan"))'}
    example:
      setup: x = torch.tensor([-2.0, 0.5, 1.5])
      torch: result = torch.erfinv(x)
      paddle: result = paddle.erfinv(x)
