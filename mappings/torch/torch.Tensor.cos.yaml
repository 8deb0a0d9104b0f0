api: torch.Tensor.cos
description:
  zh: 逐元素求余弦。
  en: The cosine of each element.
signature: ()
paddle:
  api: paddle.Tensor.cos
  signature: (name=None, *, out=None)
params:
  - paddle: out
