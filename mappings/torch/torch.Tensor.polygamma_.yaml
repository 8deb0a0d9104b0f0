api: torch.Tensor.polygamma_
description:
  zh: 逐元素求双伽马函数的 `n` 阶导数；结果写回原 Tensor。
  en: The `n`-th derivative of the digamma function of each element; the result is written in place.
signature: (n)
paddle:
  api: paddle.Tensor.polygamma_
  signature: (n, name=None)
params:
  - torch: n
    paddle: n
    note:
      zh: 求导的阶数，为 0 时即双伽马函数。
      en: The order of the derivative; 0 gives the digamma function.
examples:
  - setup: x = torch.tensor([0.5, 1.0, 4.0])
    torch: result = x.polygamma_(1)
    paddle: result = x.polygamma_(1)
caveats:
  - shared: polygamma_at_poles
    example:
      setup: x = torch.tensor([math.inf])
      torch: result = x.polygamma_(1)
      paddle: result = x.polygamma_(1)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].polygamma_(2)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].polygamma_(2)
        x.sum().backward()
        result = w.grad
