api: torch.Tensor.sigmoid_
description:
  zh: 逐元素求 `1 / (1 + exp(-x))`；结果写回原 Tensor。
  en: Computes `1 / (1 + exp(-x))` for each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.sigmoid_
  signature: (name=None)
