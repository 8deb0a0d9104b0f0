api: torch.Tensor.log
description:
  zh: 逐元素求自然对数。
  en: The natural logarithm of each element.
signature: ()
paddle:
  api: paddle.Tensor.log
  signature: (name=None, *, out=None)
params:
  - paddle: out
