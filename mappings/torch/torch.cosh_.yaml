api: torch.cosh_
description:
  zh: 逐元素求双曲余弦；结果写回原 Tensor。
  en: The hyperbolic cosine of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.cosh_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求双曲余弦的数值；会被结果覆盖。
      en: The values whose hyperbolic cosine is taken. The result overwrites it.
