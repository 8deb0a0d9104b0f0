api: torch.Tensor.geometric_
description:
  zh: 就地填入服从几何分布的随机数。
  en: Fills the tensor in place with draws from a geometric distribution.
signature: (p, *, generator=None)
paddle:
  api: paddle.Tensor.geometric_
  signature: (probs, name=None)
recipe: self.geometric_(p).ceil_()
params:
  - torch: p
    paddle: probs
    note:
      zh: 每次试验成功的概率。
      en: The probability that one trial succeeds.
  - torch: generator
returns:
  action: rewrite
  note:
    zh: PyTorch 填入首次成功所需的试验次数，是从 1 开始的整数；Paddle 填入未取整的连续值，要再向上取整。
    en: PyTorch fills in the number of trials to the first success, an integer from 1 up. Paddle fills in unrounded continuous values, which must be rounded up.
examples:
  - for: [returns]
    setup: x = torch.zeros(1000)
    torch: result = x.geometric_(0.5)
    paddle: result = x.geometric_(0.5).ceil_()
probe:
  inputs:
    p: '0.4'
caveats:
  - note:
      zh: Paddle 的结果是连续值而不是整数，要再用 `ceil_()` 向上取整。否则分布不同：`p=0.5` 时 PyTorch 的均值是 2，Paddle 约为 1.44，且有小于 1 的值。
      en: Paddle draws continuous values, not integers, so follow it with `ceil_()`. Otherwise for `p=0.5` its mean is about 1.44, with values below 1, where PyTorch’s is 2.
    example:
      torch: |-
        x = torch.zeros(1000).geometric_(0.5)
        result = bool((x >= 1).all())
      paddle: |-
        x = paddle.zeros(1000).geometric_(0.5)
        result = bool((x >= 1).all())
    remedy: |-
      x = paddle.zeros(1000).geometric_(0.5).ceil_()
      result = bool((x >= 1).all())
