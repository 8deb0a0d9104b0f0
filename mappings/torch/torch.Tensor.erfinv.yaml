api: torch.Tensor.erfinv
description:
  zh: 逐元素求误差函数的反函数。
  en: The inverse error function of each element.
signature: ()
paddle:
  api: paddle.Tensor.erfinv
  signature: (name=None)
examples:
  - title:
      zh: 让定义域之外的输入得到 NaN
      en: Giving NaN outside the domain
    setup: x = torch.tensor([-2.0, 0.5, 1.5])
    torch: result = x.erfinv()
    paddle: result = paddle.where(x.abs() > 1, paddle.full_like(x, math.nan), x.erfinv())
caveats:
  - note:
      zh: 输入超出 -1 到 1 时，PyTorch 得到 NaN，Paddle 得到同号的无穷大。
      en: Outside -1 to 1, PyTorch gives NaN and Paddle gives an infinity of the same sign.
    when:
      device: cpu
    example:
      setup: x = torch.tensor([-2.0, 0.5, 1.5])
      torch: result = x.erfinv()
      paddle: result = x.erfinv()
