api: torch.abs_
description:
  zh: 逐元素求绝对值，对复数则求模；结果写回原 Tensor。
  en: The absolute value of each element, or the modulus of a complex one; the result is written in place.
signature: (input)
paddle:
  api: paddle.abs_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求绝对值的实数或复数；会被结果覆盖。
      en: The real or complex values whose magnitude is taken. The result overwrites it.
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.abs_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.abs_(x[1:3])
        x.sum().backward()
        result = w.grad
