api: torch.Tensor.cauchy_
description:
  zh: 就地填入服从柯西分布的随机数。
  en: Fills the tensor in place with draws from a Cauchy distribution.
signature: (median=0, sigma=1, *, generator=None)
paddle:
  api: paddle.Tensor.cauchy_
  signature: (loc=0, scale=1, name=None)
params:
  - torch: median
    paddle: loc
    note:
      zh: 分布的中位数，即峰的位置。
      en: The median, where the peak lies.
  - torch: sigma
    paddle: scale
    note:
      zh: 峰在半高处的半宽。
      en: Half the width of the peak at half its height.
  - torch: generator
examples:
  - setup: x = torch.zeros(2, 3)
    torch: result = x.cauchy_(median=1.0, sigma=2.0)
    paddle: result = x.cauchy_(loc=1.0, scale=2.0)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].cauchy_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].cauchy_()
        x.sum().backward()
        result = w.grad
