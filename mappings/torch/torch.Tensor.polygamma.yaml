api: torch.Tensor.polygamma
description:
  zh: 逐元素求双伽马函数的 `n` 阶导数。
  en: The `n`-th derivative of the digamma function of each element.
signature: (n)
paddle:
  api: paddle.Tensor.polygamma
  signature: (n, name=None)
params:
  - torch: n
    paddle: n
    note:
      zh: 求导的阶数，为 0 时即双伽马函数。
      en: The order of the derivative; 0 gives the digamma function.
examples:
  - setup: x = torch.tensor([0.5, 1.0, 4.0])
    torch: result = x.polygamma(1)
    paddle: result = x.polygamma(1)
caveats:
  - shared: polygamma_at_poles
    example:
      setup: x = torch.tensor([math.inf])
      torch: result = x.polygamma(1)
      paddle: result = x.polygamma(1)
