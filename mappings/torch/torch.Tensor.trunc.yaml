api: torch.Tensor.trunc
description:
  zh: 逐元素向零取整，数据类型不变。
  en: Rounds each element towards zero, keeping the dtype.
signature: ()
paddle:
  api: paddle.Tensor.trunc
  signature: (name=None)
