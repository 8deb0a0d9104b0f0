api: torch.Tensor.neg_
description:
  zh: 逐元素求相反数；结果写回原 Tensor。
  en: The negative of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.neg_
  signature: (name=None)
