api: torch.Tensor.trunc_
description:
  zh: 逐元素向零取整，数据类型不变；结果写回原 Tensor。
  en: Rounds each element towards zero, keeping the dtype; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.trunc_
  signature: (name=None)
