api: torch.Tensor.logical_not
description:
  zh: 逐元素做逻辑非：零得到真，其余得到假。
  en: 'Element-wise logical NOT: true for zero, false for anything else.'
signature: ()
paddle:
  api: paddle.Tensor.logical_not
  signature: (name=None, *, out=None)
params:
  - paddle: out
