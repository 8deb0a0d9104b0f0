api: torch.frac_
description:
  zh: 逐元素取小数部分，符号与原数相同；结果写回原 Tensor。
  en: The fractional part of each element, with the element’s sign; the result is written in place.
signature: (input)
paddle:
  api: paddle.frac_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要去掉整数部分的数值；会被结果覆盖。
      en: The values whose integer part is removed. The result overwrites it.
