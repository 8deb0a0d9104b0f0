api: torch.special.expm1
description:
  zh: 逐元素求 `exp(x) - 1`，在 0 附近仍保持精度。
  en: Computes `exp(x) - 1` for each element, keeping precision near 0.
signature: (input, *, out=None)
paddle:
  api: paddle.special.expm1
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 以 e 为底的指数。
      en: The exponents to which e is raised.
  - torch: out
    paddle: out
older:
  - paddle:
      api: paddle.expm1
caveats:
  - shared: complex_near_zero
    example:
      setup: x = torch.tensor([4e-6 + 3e-6j])
      torch: result = torch.special.expm1(x) * 1e6
      paddle: result = paddle.special.expm1(x) * 1e6
