api: torch.Tensor.bernoulli_
description:
  zh: 就地填入按给定概率抽取的 0 或 1。
  en: Fills the tensor in place with 0 or 1, drawn with a given probability.
signature: (p=0.5, *, generator=None)
paddle:
  api: paddle.Tensor.bernoulli_
  signature: (p=0.5, name=None)
params:
  - torch: p
    paddle: p
    note:
      zh: 取 1 的概率，可以是数或 Tensor。
      en: The probability of 1; a number or a tensor.
  - torch: generator
examples:
  - title:
      zh: 填充布尔掩码
      en: Filling a boolean mask
    setup: mask = torch.zeros(4, dtype=torch.bool)
    torch: result = mask.bernoulli_(0.5)
    paddle: |-
      mask[...] = paddle.rand(mask.shape) < 0.5
      result = mask
caveats:
  - note:
      zh: Paddle 不能填充整数或布尔 Tensor。
      en: Paddle cannot fill an integer or boolean tensor.
    example:
      setup: mask = torch.zeros(4, dtype=torch.bool)
      torch: result = mask.bernoulli_(0.5)
      paddle: result = mask.bernoulli_(0.5)
