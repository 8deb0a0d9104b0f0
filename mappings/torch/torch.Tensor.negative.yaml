api: torch.Tensor.negative
description:
  zh: 逐元素求相反数。
  en: The negative of each element.
signature: ()
paddle:
  api: paddle.Tensor.negative
  signature: (name=None)
