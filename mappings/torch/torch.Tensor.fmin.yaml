api: torch.Tensor.fmin
description:
  zh: 逐元素取两者中较小的值，只有一方是 NaN 时取另一方。
  en: Takes the smaller of two values element-wise; where only one is NaN, it takes the other.
signature: (other)
paddle:
  api: paddle.Tensor.fmin
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    note:
      zh: 第二组候选值，与第一组按广播规则配对。
      en: The second candidates, broadcast against the first.
caveats:
  - shared: integer_meets_float
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.fmin(y)
      paddle: x.fmin(y)
