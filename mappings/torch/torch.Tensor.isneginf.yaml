api: torch.Tensor.isneginf
description:
  zh: 逐元素判断是否为负无穷大，返回布尔 Tensor。
  en: Tests whether each element is negative infinity, giving a boolean tensor.
signature: ()
paddle:
  api: paddle.Tensor.isneginf
  signature: (name=None)
