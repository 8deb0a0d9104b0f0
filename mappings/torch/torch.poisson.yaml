api: torch.poisson
description:
  zh: 以各元素为均值，分别从泊松分布抽样。
  en: Draws from a Poisson distribution for each element, taking the element as the rate.
signature: (input, generator=None)
paddle:
  api: paddle.poisson
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 各位置的均值，不能为负。
      en: The rate at each position; not negative.
  - torch: generator
