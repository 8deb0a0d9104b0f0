api: torch.special.i0e
description:
  zh: 逐元素求乘以 `exp(-abs(x))` 的第一类零阶修正贝塞尔函数。
  en: The modified Bessel function of the first kind and order 0, scaled by `exp(-abs(x))`, for each element.
signature: (input, *, out=None)
paddle:
  api: paddle.i0e
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 贝塞尔函数的自变量，可以是任意实数。
      en: The argument of the Bessel function; any real number.
  - torch: out
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.special.i0e(x)
    paddle: result = paddle.i0e(x)
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.special.i0e(x, out=out)
    paddle: result = paddle.assign(paddle.i0e(x), out)
caveats:
  - note:
      zh: 在 0 处，PyTorch 的梯度为 0，Paddle 的梯度为 -1。
      en: At 0 the gradient is 0 in PyTorch and -1 in Paddle.
    inputs: [gradient]
    example:
      setup: x = torch.zeros(1, requires_grad=True)
      torch: |-
        torch.special.i0e(x).sum().backward()
        result = x.grad
      paddle: |-
        paddle.i0e(x).sum().backward()
        result = x.grad
    remedy: |-
      paddle.where(x == 0, 1.0, paddle.i0e(x)).sum().backward()
      result = x.grad
