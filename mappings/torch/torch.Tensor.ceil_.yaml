api: torch.Tensor.ceil_
description:
  zh: 逐元素向上取整，数据类型不变；结果写回原 Tensor。
  en: Rounds each element up, keeping the dtype; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.ceil_
  signature: (name=None)
