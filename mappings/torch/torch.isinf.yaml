api: torch.isinf
description:
  zh: 逐元素判断是否为正负无穷大，返回布尔 Tensor。
  en: Tests whether each element is infinite, giving a boolean tensor.
signature: (input)
paddle:
  api: paddle.isinf
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要从中找出正负无穷大的 Tensor。
      en: The tensor in which to find each element that is infinite.
