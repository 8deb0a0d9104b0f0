api: torch.erfinv
description:
  zh: 逐元素求误差函数的反函数。
  en: The inverse error function of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.erfinv
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 误差函数的值，应在 -1 到 1 之间。
      en: Values of the error function, from -1 to 1.
  - torch: out
examples:
  - title:
      zh: 让定义域之外的输入得到 NaN
      en: Giving NaN outside the domain
    setup: x = torch.tensor([-2.0, 0.5, 1.5])
    torch: result = torch.erfinv(x)
    paddle: result = paddle.where(x.abs() > 1, paddle.full_like(x, math.nan), paddle.erfinv(x))
  - for: [out]
    setup: |-
      x = torch.tensor([-0.5, 0.25, 0.75])
      out = torch.zeros_like(x)
    torch: result = torch.erfinv(x, out=out)
    paddle: result = paddle.assign(paddle.erfinv(x), out)
caveats:
  - note:
      zh: 输入超出 -1 到 1 时，PyTorch 得到 NaN，Paddle 得到同号的无穷大。
      en: Outside -1 to 1, PyTorch gives NaN and Paddle gives an infinity of the same sign.
    when:
      device: cpu
    example:
      setup: x = torch.tensor([-2.0, 0.5, 1.5])
      torch: result = torch.erfinv(x)
      paddle: result = paddle.erfinv(x)
