api: torch.Tensor.log1p_
description:
  zh: 逐元素求 `log(1 + x)`，在 0 附近仍保持精度；结果写回原 Tensor。
  en: Computes `log(1 + x)` for each element, keeping precision near 0; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.log1p_
  signature: (name=None)
