api: torch.view_as_real
description:
  zh: 把每个复数看作一对实数，放在新增的最后一维。
  en: Views each complex number as a pair of reals in a new last dimension.
signature: (input)
paddle:
  api: paddle.view_as_real
  signature: (input)
params:
  - torch: input
    paddle: input
    note:
      zh: 要拆成实部和虚部的复数 Tensor。
      en: The complex tensor to split into real and imaginary parts.
older:
  - paddle:
      api: paddle.as_real
      signature: (x, name=None)
    params:
      - torch: input
        paddle: x
alternatives:
  - api: paddle.as_real
    note:
      zh: 作用相同，参数名是 `x`。
      en: Does the same; its parameter is `x`.
