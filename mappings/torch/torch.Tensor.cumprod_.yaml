api: torch.Tensor.cumprod_
description:
  zh: 就地沿一个维度求累积乘积。
  en: The running product along a dimension, in place.
signature: (dim, *, dtype=None)
paddle:
  api: paddle.Tensor.cumprod_
  signature: (dim=None, dtype=None, name=None)
params:
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度累积。
      en: The dimension to accumulate along.
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算之前先把输入转成的类型，也是结果的类型。
      en: The type that the input is cast to first, and so the type of the result.
