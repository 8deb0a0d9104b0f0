api: torch.Tensor.ndim
description:
  zh: 维度的个数。
  en: The number of dimensions.
paddle:
  api: paddle.Tensor.ndim
