api: torch.Tensor.abs_
description:
  zh: 逐元素求绝对值，对复数则求模；结果写回原 Tensor。
  en: The absolute value of each element, or the modulus of a complex one; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.abs_
  signature: (name=None)
