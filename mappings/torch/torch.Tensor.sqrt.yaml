api: torch.Tensor.sqrt
description:
  zh: 逐元素求平方根。
  en: The square root of each element.
signature: ()
paddle:
  api: paddle.Tensor.sqrt
  signature: (name=None, *, out=None)
params:
  - paddle: out
caveats:
  - shared: sqrt_of_infinity
    when:
      device: cpu
    example:
      setup: x = torch.full((16,), math.inf)
      torch: result = x.sqrt()
      paddle: result = x.sqrt()
