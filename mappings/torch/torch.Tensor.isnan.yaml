api: torch.Tensor.isnan
description:
  zh: 逐元素判断是否为 NaN，返回布尔 Tensor。
  en: Tests whether each element is NaN, giving a boolean tensor.
signature: ()
paddle:
  api: paddle.Tensor.isnan
  signature: (name=None)
