api: torch.isreal
description:
  zh: 逐元素判断是否为实数，返回布尔 Tensor。
  en: Tests whether each element is real, giving a boolean tensor.
signature: (input)
paddle:
  api: paddle.isreal
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要从中找出实数的 Tensor。
      en: The tensor in which to find each element that is real.
