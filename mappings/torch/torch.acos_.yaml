api: torch.acos_
description:
  zh: 逐元素求反余弦，结果的单位为弧度；结果写回原 Tensor。
  en: The arccosine of each element, in radians; the result is written in place.
signature: (input)
paddle:
  api: paddle.acos_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 余弦值，应在 -1 到 1 之间；会被结果覆盖。
      en: The cosines, from -1 to 1. The result overwrites it.
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.acos_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.acos_(x[1:3])
        x.sum().backward()
        result = w.grad
