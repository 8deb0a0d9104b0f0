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
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].exponential_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].exponential_()
        x.sum().backward()
        result = w.grad
