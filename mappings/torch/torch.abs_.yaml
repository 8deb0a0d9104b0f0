api: torch.abs_
description:
  zh: 逐元素求绝对值，对复数则求模；结果写回原 Tensor。
  en: The absolute value of each element, or the modulus of a complex one; the result is written in place.
signature: (input)
paddle:
  api: paddle.abs_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求绝对值的实数或复数；会被结果覆盖。
      en: The real or complex values whose magnitude is taken. The result overwrites it.
