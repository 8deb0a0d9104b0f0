api: torch.Tensor.eq
description:
  zh: 逐元素判断 `self` 是否等于 `other`。
  en: Tests element-wise whether `self` equals `other`.
signature: (other)
paddle:
  api: paddle.Tensor.eq
  signature: (y, name=None, *, out=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: '`==` 右边的值。可以是 Tensor 或 Python 数值。'
      en: The right side of `==`. A tensor or a Python number.
  - paddle: out
older:
  - paddle:
      api: paddle.Tensor.equal
caveats:
  - note:
      zh: 整数 Tensor 与 Python 浮点数比较时，Paddle 把浮点数截断且不报错，2 因此等于 2.5。
      en: Comparing an integer tensor with a Python float, Paddle silently truncates the float, so 2 equals 2.5.
    if: isinstance(other, float) and other % 1 != 0
    inputs: [integer]
    example:
      setup: x = torch.tensor([-7, 2, 5])
      torch: x.eq(2.5)
      paddle: x.eq(2.5)
    fix:
      arguments:
        input: promoted(input, other)
  - shared: integer_meets_float
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.eq(y)
      paddle: x.eq(y)
