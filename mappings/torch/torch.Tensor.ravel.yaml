api: torch.Tensor.ravel
description:
  zh: 按行优先的顺序展平成一维。
  en: Flattens a tensor to one dimension in row-major order.
signature: ()
paddle:
  api: paddle.Tensor.ravel
  signature: ()
older:
  - paddle:
      api: paddle.Tensor.flatten
