api: torch.erf_
description:
  zh: 逐元素求高斯误差函数；结果写回原 Tensor。
  en: The Gauss error function of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.erf_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 误差函数的自变量，即积分的上限；会被结果覆盖。
      en: The argument of the error function, the upper limit of its integral. The result overwrites it.
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.erf_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.erf_(x[1:3])
        x.sum().backward()
        result = w.grad
