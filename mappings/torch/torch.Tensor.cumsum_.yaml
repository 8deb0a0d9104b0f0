api: torch.Tensor.cumsum_
description:
  zh: 就地沿一个维度求累积和。
  en: The running sum along a dimension, in place.
signature: (dim, *, dtype=None)
paddle:
  api: paddle.Tensor.cumsum_
  signature: (axis=None, dtype=None, name=None)
params:
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪个维度累积。
      en: The dimension to accumulate along.
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算之前先把输入转成的类型，也是结果的类型。
      en: The type that the input is cast to first, and so the type of the result.
