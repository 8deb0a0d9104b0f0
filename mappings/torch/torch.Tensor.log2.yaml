api: torch.Tensor.log2
description:
  zh: 逐元素求以 2 为底的对数。
  en: The base-2 logarithm of each element.
signature: ()
paddle:
  api: paddle.Tensor.log2
  signature: (name=None, *, out=None)
params:
  - paddle: out
