api: torch.Tensor.ceil
description:
  zh: 逐元素向上取整，数据类型不变。
  en: Rounds each element up, keeping the dtype.
signature: ()
paddle:
  api: paddle.Tensor.ceil
  signature: (name=None, *, out=None)
params:
  - paddle: out
