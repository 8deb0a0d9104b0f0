api: torch.Tensor.sin
description:
  zh: 逐元素求正弦。
  en: The sine of each element.
signature: ()
paddle:
  api: paddle.Tensor.sin
  signature: (name=None, *, out=None)
params:
  - paddle: out
