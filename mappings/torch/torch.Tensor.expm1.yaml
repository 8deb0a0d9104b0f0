api: torch.Tensor.expm1
description:
  zh: 逐元素求 `exp(x) - 1`，在 0 附近仍保持精度。
  en: Computes `exp(x) - 1` for each element, keeping precision near 0.
signature: ()
paddle:
  api: paddle.Tensor.expm1
  signature: (name=None, *, out=None)
params:
  - paddle: out
caveats:
  - shared: complex_near_zero
    example:
      setup: x = torch.tensor([4e-6 + 3e-6j])
      torch: result = x.expm1() * 1e6
      paddle: result = x.expm1() * 1e6
