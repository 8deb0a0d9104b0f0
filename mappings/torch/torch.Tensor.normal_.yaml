api: torch.Tensor.normal_
description:
  zh: 就地填入服从正态分布的随机数。
  en: Fills the tensor in place with draws from a normal distribution.
signature: (mean=0, std=1, *, generator=None)
paddle:
  api: paddle.Tensor.normal_
  signature: (mean=0.0, std=1.0, name=None)
params:
  - torch: mean
    paddle: mean
    note:
      zh: 分布的均值。
      en: The mean of the distribution.
  - torch: std
    paddle: std
    note:
      zh: 分布的标准差。
      en: The standard deviation of the distribution.
  - torch: generator
examples:
  - setup: x = torch.zeros(2, 3)
    torch: result = x.normal_(mean=0.0, std=0.02)
    paddle: result = x.normal_(mean=0.0, std=0.02)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].normal_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].normal_()
        x.sum().backward()
        result = w.grad
