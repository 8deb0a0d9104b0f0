api: torch.Tensor.where
description:
  zh: 条件为真处保留自身的值，其余位置取 `other`。
  en: Keeps the tensor's own values where a condition holds, and takes `other` elsewhere.
signature: (condition, other)
paddle:
  api: paddle.Tensor.where
  signature: (x=None, y=None, name=None, *, out=None)
params:
  - torch: condition
    paddle: x
    differs: usage
    action: rewrite
    note:
      zh: bool Tensor，为真处保留原值。Paddle 的方法要在条件上调用，原来的 Tensor 则作为 `x` 传入。
      en: A bool tensor, true where the value is kept. Paddle's method is called on the condition, and takes the original tensor as `x`.
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 条件为假时取的值，可以是 Tensor 或一个数。
      en: The value where the condition fails; a tensor or a number.
  - paddle: out
examples:
  - for: [condition]
    setup: x = torch.tensor([-1.5, 0.5, 2.0])
    torch: result = x.where(x > 0, -x)
    paddle: result = (x > 0).where(x, -x)
  - title:
      zh: '`other` 是 Python 数'
      en: With a Python number for `other`
    setup: x = torch.tensor([-1.5, 0.5, 2.0])
    torch: result = x.where(x > 0, 0)
    paddle: result = paddle.where(x > 0, x, paddle.full_like(x, 0))
probe:
  calls:
    - sample(4).where(torch.tensor([True, False, False, True]), sample(4))
caveats:
  - note:
      zh: Paddle 把调用者当作条件。照搬 PyTorch 的写法时，非 bool 的 Tensor 会报错；bool Tensor 则不报错，结果却不同。
      en: Paddle takes the receiver as the condition. Copied unchanged, the call raises on most tensors, and on a bool tensor silently gives another result.
    example:
      setup: |-
        x = torch.tensor([True, False])
        condition, other = torch.tensor([False, True]), torch.tensor([True, True])
      torch: result = x.where(condition, other)
      paddle: result = x.where(condition, other)
  - note:
      zh: Paddle 把 Python 整数当作 int64，且不在整数与浮点数、int32 与 int64 之间做类型提升，所以浮点 Tensor 配 `0` 会报错。要写成 `0.0`，或用 `paddle.full_like`。
      en: Paddle takes a Python integer as int64, and promotes neither integers with floats nor int32 with int64, so a float tensor with `0` raises. Write `0.0`, or use `paddle.full_like`.
    example:
      setup: x = torch.tensor([-1.5, 0.5, 2.0])
      torch: result = x.where(x > 0, 0)
      paddle: result = (x > 0).where(x, 0)
alternatives:
  - api: paddle.where
    note:
      zh: '`x.where(condition, other)` 写成 `paddle.where(condition, x, other)`，不易弄错顺序。'
      en: '`x.where(condition, other)` becomes `paddle.where(condition, x, other)`, whose order is harder to get wrong.'
