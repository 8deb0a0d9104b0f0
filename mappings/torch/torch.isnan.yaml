api: torch.isnan
description:
  zh: 逐元素判断是否为 NaN，返回布尔 Tensor。
  en: Tests whether each element is NaN, giving a boolean tensor.
signature: (input)
paddle:
  api: paddle.isnan
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要从中找出 NaN 的 Tensor。
      en: The tensor in which to find each element that is NaN.
