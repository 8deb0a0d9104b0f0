api: torch.Tensor.geometric_
description:
  zh: 就地填入随机数，用于几何分布的采样。
  en: Fills the tensor in place with random numbers, to sample a geometric distribution.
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
    zh: PyTorch 填入首次成功所需的试验次数，是从 1 开始的整数；Paddle 填入未取整的连续值。
    en: PyTorch fills in the number of trials up to the first success, an integer from 1 up; Paddle fills in continuous values that are not rounded.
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
      zh: 只改参数名不会报错，分布却不同：`p=0.5` 时 PyTorch 的均值是 2，Paddle 约为 1.44，且有小于 1 的值。请再调用 `ceil_()`。
      en: 'Renaming the argument alone raises nothing, but the distribution differs: with `p=0.5` PyTorch’s mean is 2 and Paddle’s about 1.44, with values below 1. Call `ceil_()` afterwards.'
    avoided: true
    example:
      torch: |-
        x = torch.zeros(1000).geometric_(0.5)
        result = bool((x >= 1).all())
      paddle: |-
        x = paddle.zeros(1000).geometric_(0.5)
        result = bool((x >= 1).all())
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].geometric_(0.5)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].geometric_(0.5).ceil_()
        x.sum().backward()
        result = w.grad
