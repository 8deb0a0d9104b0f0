api: torch.acosh_
description:
  zh: 逐元素求反双曲余弦；结果写回原 Tensor。
  en: The inverse hyperbolic cosine of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.acosh_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 双曲余弦值，应不小于 1；会被结果覆盖。
      en: The hyperbolic cosines, at least 1. The result overwrites it.
