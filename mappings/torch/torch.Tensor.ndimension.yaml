api: torch.Tensor.ndimension
description:
  zh: 返回维度的个数。
  en: Returns the number of dimensions.
signature: ()
paddle:
  api: paddle.Tensor.ndimension
  signature: ()
