api: torch.Tensor.sigmoid
description:
  zh: 逐元素求 `1 / (1 + exp(-x))`。
  en: Computes `1 / (1 + exp(-x))` for each element.
signature: ()
paddle:
  api: paddle.Tensor.sigmoid
  signature: (name=None, *, out=None)
params:
  - paddle: out
