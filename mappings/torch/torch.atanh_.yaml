api: torch.atanh_
description:
  zh: 逐元素求反双曲正切；结果写回原 Tensor。
  en: The inverse hyperbolic tangent of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.atanh_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 双曲正切值，应在 -1 到 1 之间；会被结果覆盖。
      en: The hyperbolic tangents, between -1 and 1. The result overwrites it.
