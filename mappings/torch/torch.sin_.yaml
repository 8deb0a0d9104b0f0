api: torch.sin_
description:
  zh: 逐元素求正弦；结果写回原 Tensor。
  en: The sine of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.sin_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求正弦的角度，单位为弧度；会被结果覆盖。
      en: The angles, in radians, whose sine is taken. The result overwrites it.
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.sin_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.sin_(x[1:3])
        x.sum().backward()
        result = w.grad
