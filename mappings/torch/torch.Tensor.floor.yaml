api: torch.Tensor.floor
description:
  zh: 逐元素向下取整，数据类型不变。
  en: Rounds each element down, keeping the dtype.
signature: ()
paddle:
  api: paddle.Tensor.floor
  signature: (name=None, *, out=None)
params:
  - paddle: out
