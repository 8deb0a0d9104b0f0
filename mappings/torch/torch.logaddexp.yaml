api: torch.logaddexp
description:
  zh: 以数值稳定的方式逐元素计算 `log(exp(input) + exp(other))`。
  en: Computes `log(exp(input) + exp(other))` element-wise, in a numerically stable way.
signature: (input, other, *, out=None)
paddle:
  api: paddle.logaddexp
  signature: (x, y, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 第一个加数的自然对数。
      en: The natural logarithm of the first addend.
  - torch: other
    paddle: y
    note:
      zh: 第二个加数的自然对数。
      en: The natural logarithm of the second addend.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([[0.5, 0.125], [0.75, 0.25]])
      out = torch.zeros_like(x)
    torch: result = torch.logaddexp(x, y, out=out)
    paddle: result = paddle.assign(paddle.logaddexp(x, y), out)
caveats:
  - shared: logaddexp_same_infinity
    example:
      setup: |-
        x = torch.tensor([-math.inf, -math.inf, 1.0])
        y = torch.tensor([-math.inf, 0.0, 2.0])
      torch: torch.logaddexp(x, y)
      paddle: paddle.logaddexp(x, y)
