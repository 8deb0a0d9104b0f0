api: torch.Tensor.uniform_
description:
  zh: 就地填入服从均匀分布的随机数。
  en: Fills the tensor in place with draws from a uniform distribution.
signature: (from=0, to=1, *, generator=None)
paddle:
  api: paddle.Tensor.uniform_
  signature: (min=0, max=1.0, seed=0, name=None)
params:
  - torch: from
    paddle: min
    keyword_alias: true
    note:
      zh: 区间的下界。
      en: The lower bound of the interval.
  - torch: to
    paddle: max
    keyword_alias: true
    note:
      zh: 区间的上界。
      en: The upper bound of the interval.
  - torch: generator
  - paddle: seed
    note:
      zh: 本次抽样专用的种子，0 表示使用全局生成器。
      en: A seed for this draw alone; 0 uses the global generator.
examples:
  - setup: x = torch.zeros(2, 3)
    torch: result = x.uniform_(-0.1, 0.1)
    paddle: result = x.uniform_(-0.1, 0.1)
older:
  - paddle:
      api: paddle.Tensor.uniform_
      signature: (min=-1.0, max=1.0, seed=0, name=None)
caveats:
  - note:
      zh: 上下界相等时，PyTorch 用该值填满 Tensor，Paddle 报错。
      en: When the two bounds are equal, PyTorch fills the tensor with that value and Paddle raises.
    if: from_ == to
    example:
      setup: x = torch.zeros(3)
      torch: result = x.uniform_(1, 1)
      paddle: result = x.uniform_(1, 1)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].uniform_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].uniform_()
        x.sum().backward()
        result = w.grad
