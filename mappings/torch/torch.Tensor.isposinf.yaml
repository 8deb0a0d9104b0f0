api: torch.Tensor.isposinf
description:
  zh: 逐元素判断是否为正无穷大，返回布尔 Tensor。
  en: Tests whether each element is positive infinity, giving a boolean tensor.
signature: ()
paddle:
  api: paddle.Tensor.isposinf
  signature: (name=None)
