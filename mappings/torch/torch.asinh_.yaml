api: torch.asinh_
description:
  zh: 逐元素求反双曲正弦；结果写回原 Tensor。
  en: The inverse hyperbolic sine of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.asinh_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 双曲正弦值，可以是任意实数；会被结果覆盖。
      en: The hyperbolic sines, which may be any real number. The result overwrites it.
