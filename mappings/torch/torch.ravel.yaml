api: torch.ravel
description:
  zh: 按行优先的顺序展平成一维。
  en: Flattens a tensor to one dimension in row-major order.
signature: (input)
paddle:
  api: paddle.ravel
  signature: (input)
params:
  - torch: input
    paddle: input
    note:
      zh: 要展平的 Tensor。
      en: The tensor to flatten.
older:
  - recipe: input.flatten()
