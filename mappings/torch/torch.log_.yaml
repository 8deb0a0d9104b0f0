api: torch.log_
description:
  zh: 逐元素求自然对数；结果写回原 Tensor。
  en: The natural logarithm of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.log_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 真数；0 得到 `-inf`，负实数得到 NaN；会被结果覆盖。
      en: The values whose logarithm is taken; 0 gives `-inf` and a negative real gives NaN. The result overwrites it.
