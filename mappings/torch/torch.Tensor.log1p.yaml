api: torch.Tensor.log1p
description:
  zh: 逐元素求 `log(1 + x)`，在 0 附近仍保持精度。
  en: Computes `log(1 + x)` for each element, keeping precision near 0.
signature: ()
paddle:
  api: paddle.Tensor.log1p
  signature: (name=None, *, out=None)
params:
  - paddle: out
caveats:
  - shared: complex_near_zero
    example:
      setup: x = torch.tensor([4e-6 + 3e-6j])
      torch: result = x.log1p() * 1e6
      paddle: result = x.log1p() * 1e6
