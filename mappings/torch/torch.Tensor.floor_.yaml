api: torch.Tensor.floor_
description:
  zh: 逐元素向下取整，数据类型不变；结果写回原 Tensor。
  en: Rounds each element down, keeping the dtype; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.floor_
  signature: (name=None)
