api: torch.i0_
description:
  zh: 逐元素求第一类零阶修正贝塞尔函数；结果写回原 Tensor。
  en: The modified Bessel function of the first kind and order 0, for each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.i0_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 贝塞尔函数的自变量，可以是任意实数；会被结果覆盖。
      en: The argument of the Bessel function; any real number. The result overwrites it.
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.i0_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.i0_(x[1:3])
        x.sum().backward()
        result = w.grad
