api: torch.expm1_
description:
  zh: 逐元素求 `exp(x) - 1`，在 0 附近仍保持精度；结果写回原 Tensor。
  en: Computes `exp(x) - 1` for each element, keeping precision near 0; the result is written in place.
signature: (input)
paddle:
  api: paddle.expm1_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 以 e 为底的指数；会被结果覆盖。
      en: The exponents to which e is raised. The result overwrites it.
caveats:
  - shared: complex_near_zero
    example:
      setup: x = torch.tensor([4e-6 + 3e-6j])
      torch: result = torch.expm1_(x) * 1e6
      paddle: result = paddle.expm1_(x) * 1e6
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.expm1_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.expm1_(x[1:3])
        x.sum().backward()
        result = w.grad
