api: torch.Tensor.logaddexp
description:
  zh: 以数值稳定的方式逐元素计算 `log(exp(self) + exp(other))`。
  en: Computes `log(exp(self) + exp(other))` element-wise, in a numerically stable way.
signature: (other)
paddle:
  api: paddle.Tensor.logaddexp
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    note:
      zh: 第二个加数的自然对数。
      en: The natural logarithm of the second addend.
examples:
  - title:
      zh: 两个操作数是同号的无穷大
      en: The same infinity on both sides
    setup: |-
      x = torch.tensor([-math.inf, -math.inf, 1.0])
      y = torch.tensor([-math.inf, 0.0, 2.0])
    torch: result = x.logaddexp(y)
    paddle: result = paddle.where(x.isinf() & (x == y), x, x.logaddexp(y))
caveats:
  - note:
      zh: 两个操作数是同号的无穷大（如都是表示零概率的 `-inf`）时，PyTorch 返回该无穷大，Paddle 返回 NaN。
      en: Where both sides are the same infinity, such as `-inf` for zero probability, PyTorch returns it and Paddle returns NaN.
    example:
      setup: |-
        x = torch.tensor([-math.inf, -math.inf, 1.0])
        y = torch.tensor([-math.inf, 0.0, 2.0])
      torch: x.logaddexp(y)
      paddle: x.logaddexp(y)
