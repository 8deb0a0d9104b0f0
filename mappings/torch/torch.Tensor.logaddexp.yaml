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
caveats:
  - shared: logaddexp_same_infinity
    example:
      setup: |-
        x = torch.tensor([-math.inf, -math.inf, 1.0])
        y = torch.tensor([-math.inf, 0.0, 2.0])
      torch: x.logaddexp(y)
      paddle: x.logaddexp(y)
