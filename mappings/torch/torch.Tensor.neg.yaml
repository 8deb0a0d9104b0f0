api: torch.Tensor.neg
description:
  zh: 逐元素求相反数。
  en: The negative of each element.
signature: ()
paddle:
  api: paddle.Tensor.neg
  signature: (name=None)
