api: torch.neg_
description:
  zh: 逐元素求相反数；结果写回原 Tensor。
  en: The negative of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.neg_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求相反数的数值；会被结果覆盖。
      en: The values whose negative is taken. The result overwrites it.
