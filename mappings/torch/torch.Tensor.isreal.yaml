api: torch.Tensor.isreal
description:
  zh: 逐元素判断是否为实数，返回布尔 Tensor。
  en: Tests whether each element is real, giving a boolean tensor.
signature: ()
paddle:
  api: paddle.Tensor.isreal
  signature: (name=None)
