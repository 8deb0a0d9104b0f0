api: torch.polygamma
description:
  zh: 逐元素求双伽马函数的 `n` 阶导数。
  en: The `n`-th derivative of the digamma function of each element.
signature: (n, input, *, out=None)
paddle:
  api: paddle.polygamma
  signature: (x, n, name=None)
prose:
  zh: 两者的参数顺序不同：Paddle 的输入在前、阶数在后，需写成 `paddle.polygamma(input, n)`。
  en: 'The order of the arguments differs: Paddle takes the input before the order, so write `paddle.polygamma(input, n)`.'
params:
  - torch: n
    paddle: n
    note:
      zh: 求导的阶数，为 0 时即双伽马函数。
      en: The order of the derivative; 0 gives the digamma function.
  - torch: input
    paddle: x
    note:
      zh: 在哪些点上求导数。
      en: The points at which the derivative is taken.
  - torch: out
examples:
  - setup: x = torch.tensor([0.5, 1.0, 4.0])
    torch: result = torch.polygamma(1, x)
    paddle: result = paddle.polygamma(x, 1)
  - for: [out]
    setup: |-
      x = torch.tensor([0.5, 1.0, 4.0])
      out = torch.zeros_like(x)
    torch: result = torch.polygamma(1, x, out=out)
    paddle: result = paddle.assign(paddle.polygamma(x, 1), out)
caveats:
  - shared: polygamma_at_poles
    example:
      setup: x = torch.tensor([math.inf])
      torch: result = torch.polygamma(1, x)
      paddle: result = paddle.polygamma(x, 1)
