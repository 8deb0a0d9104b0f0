api: torch.log1p
description:
  zh: 逐元素求 `log(1 + x)`，在 0 附近仍保持精度。
  en: Computes `log(1 + x)` for each element, keeping precision near 0.
signature: (input, *, out=None)
paddle:
  api: paddle.log1p
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 加 1 后再取对数的数值，应大于 -1。
      en: The values to which 1 is added before the logarithm; above -1.
  - torch: out
    paddle: out
caveats:
  - shared: complex_near_zero
    example:
      setup: x = torch.tensor([4e-6 + 3e-6j])
      torch: result = torch.log1p(x) * 1e6
      paddle: result = paddle.log1p(x) * 1e6
