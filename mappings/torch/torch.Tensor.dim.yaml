api: torch.Tensor.dim
description:
  zh: 返回维度的个数。
  en: Returns the number of dimensions.
signature: ()
paddle:
  api: paddle.Tensor.dim
  signature: ()
