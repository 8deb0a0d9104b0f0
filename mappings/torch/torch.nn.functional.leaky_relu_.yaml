api: torch.nn.functional.leaky_relu_
description:
  zh: '`leaky_relu` 的就地版本，结果写回输入。'
  en: The in-place form of `leaky_relu`, which writes the result back to its input.
signature: (input, negative_slope=0.01)
paddle:
  api: paddle.nn.functional.leaky_relu_
  signature: (x, negative_slope=0.01, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要激活的值，会被结果覆盖。
      en: The values to activate, which the result overwrites.
  - torch: negative_slope
    paddle: negative_slope
    note:
      zh: 负半轴的斜率。
      en: The slope for negative inputs.
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        F.leaky_relu_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.nn.functional.leaky_relu_(x[1:3])
        x.sum().backward()
        result = w.grad
