api: torch.Tensor.frac_
description:
  zh: 逐元素取小数部分，符号与原数相同；结果写回原 Tensor。
  en: The fractional part of each element, with the element’s sign; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.frac_
  signature: (name=None)
