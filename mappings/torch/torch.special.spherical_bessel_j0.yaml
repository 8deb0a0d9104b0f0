api: torch.special.spherical_bessel_j0
description:
  zh: 逐元素求第一类零阶球贝塞尔函数，即 `sin(x) / x`，在 0 处为 1。
  en: 'The spherical Bessel function of the first kind and order 0: `sin(x) / x`, and 1 at 0.'
signature: (x, *, out=None)
recipe: paddle.where(x.isinf(), 0.0, paddle.where(x == 0, 1.0, x.sin() / (1.0 * x)))
examples:
  - setup: x = torch.tensor([-2.0, 0.0, 0.5, 7.0])
    torch: result = torch.special.spherical_bessel_j0(x)
    paddle: result = paddle.where(x.isinf(), 0.0, paddle.where(x == 0, 1.0, x.sin() / x))
