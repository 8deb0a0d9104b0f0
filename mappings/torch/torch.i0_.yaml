api: torch.i0_
description:
  zh: 逐元素求第一类零阶修正贝塞尔函数；结果写回原 Tensor。
  en: The modified Bessel function of the first kind and order 0, for each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.i0_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 贝塞尔函数的自变量，可以是任意实数；会被结果覆盖。
      en: The argument of the Bessel function; any real number. The result overwrites it.
