api: torch.Tensor.exponential_
description:
  zh: 就地填入服从指数分布的随机数。
  en: Fills the tensor in place with draws from an exponential distribution.
signature: (lambd=1, *, generator=None)
paddle:
  api: paddle.Tensor.exponential_
  signature: (lam=1.0, name=None)
params:
  - torch: lambd
    paddle: lam
    keyword_alias: true
    note:
      zh: 分布的速率，即均值的倒数。
      en: The rate, which is the reciprocal of the mean.
  - torch: generator
