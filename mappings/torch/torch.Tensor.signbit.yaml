api: torch.Tensor.signbit
description:
  zh: 逐元素判断符号位是否为 1，返回布尔 Tensor。
  en: Tests whether each element’s sign bit is set, giving a boolean tensor.
signature: ()
paddle:
  api: paddle.Tensor.signbit
  signature: (name=None)
