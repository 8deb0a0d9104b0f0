api: torch.Tensor.isfinite
description:
  zh: 逐元素判断是否为有限值，返回布尔 Tensor。
  en: Tests whether each element is finite, giving a boolean tensor.
signature: ()
paddle:
  api: paddle.Tensor.isfinite
  signature: (name=None)
