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
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].log_normal_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].log_normal_()
        x.sum().backward()
        result = w.grad
