api: torch.Tensor.log_normal_
description:
  zh: 就地填入服从对数正态分布的随机数。
  en: Fills the tensor in place with draws from a log-normal distribution.
signature: (mean=1, std=2, *, generator=None)
paddle:
  api: paddle.Tensor.log_normal_
  signature: (mean=1.0, std=2.0, name=None)
params:
  - torch: mean
    paddle: mean
    note:
      zh: 取对数之后的均值。
      en: The mean after taking logarithms.
  - torch: std
    paddle: std
    note:
      zh: 取对数之后的标准差。
      en: The standard deviation after taking logarithms.
  - torch: generator
