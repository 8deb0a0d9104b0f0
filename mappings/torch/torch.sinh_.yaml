api: torch.sinh_
description:
  zh: 逐元素求双曲正弦；结果写回原 Tensor。
  en: The hyperbolic sine of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.sinh_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求双曲正弦的数值；会被结果覆盖。
      en: The values whose hyperbolic sine is taken. The result overwrites it.
