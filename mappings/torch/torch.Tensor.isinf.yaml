api: torch.Tensor.isinf
description:
  zh: 逐元素判断是否为正负无穷大，返回布尔 Tensor。
  en: Tests whether each element is infinite, giving a boolean tensor.
signature: ()
paddle:
  api: paddle.Tensor.isinf
  signature: (name=None)
