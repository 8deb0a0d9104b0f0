api: torch.isfinite
description:
  zh: 逐元素判断是否为有限值，返回布尔 Tensor。
  en: Tests whether each element is finite, giving a boolean tensor.
signature: (input)
paddle:
  api: paddle.isfinite
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要从中找出有限值的 Tensor。
      en: The tensor in which to find each element that is finite.
