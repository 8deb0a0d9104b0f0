api: torch.log1p_
description:
  zh: 逐元素求 `log(1 + x)`，在 0 附近仍保持精度；结果写回原 Tensor。
  en: Computes `log(1 + x)` for each element, keeping precision near 0; the result is written in place.
signature: (input)
paddle:
  api: paddle.log1p_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 加 1 后再取对数的数值，应大于 -1；会被结果覆盖。
      en: The values to which 1 is added before the logarithm; above -1. The result overwrites it.
caveats:
  - shared: complex_near_zero
    example:
      setup: x = torch.tensor([4e-6 + 3e-6j])
      torch: result = torch.log1p_(x) * 1e6
      paddle: result = paddle.log1p_(x) * 1e6
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.log1p_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.log1p_(x[1:3])
        x.sum().backward()
        result = w.grad
