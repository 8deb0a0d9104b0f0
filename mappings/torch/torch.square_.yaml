api: torch.square_
description:
  zh: 逐元素求平方；结果写回原 Tensor。
  en: The square of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.square_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求平方的数值；会被结果覆盖。
      en: The values whose square is taken. The result overwrites it.
