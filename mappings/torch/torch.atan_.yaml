api: torch.atan_
description:
  zh: 逐元素求反正切，结果的单位为弧度；结果写回原 Tensor。
  en: The arctangent of each element, in radians; the result is written in place.
signature: (input)
paddle:
  api: paddle.atan_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 正切值，可以是任意实数；会被结果覆盖。
      en: The tangents, which may be any real number. The result overwrites it.
