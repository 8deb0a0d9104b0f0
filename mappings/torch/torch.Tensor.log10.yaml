api: torch.Tensor.log10
description:
  zh: 逐元素求以 10 为底的对数。
  en: The base-10 logarithm of each element.
signature: ()
paddle:
  api: paddle.Tensor.log10
  signature: (name=None, *, out=None)
params:
  - paddle: out
