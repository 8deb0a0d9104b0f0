api: torch.Tensor.acosh_
description:
  zh: 逐元素求反双曲余弦；结果写回原 Tensor。
  en: The inverse hyperbolic cosine of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.acosh_
  signature: (name=None)
