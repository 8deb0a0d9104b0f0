api: torch.erf_
description:
  zh: 逐元素求高斯误差函数；结果写回原 Tensor。
  en: The Gauss error function of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.erf_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 误差函数的自变量，即积分的上限；会被结果覆盖。
      en: The argument of the error function, the upper limit of its integral. The result overwrites it.
