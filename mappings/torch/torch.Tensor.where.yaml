api: torch.Tensor.where
description:
  zh: 条件为真处保留自身的值，其余位置取 `other`。
  en: Keeps the tensor's own values where a condition holds, and takes `other` elsewhere.
signature: (condition, other)
paddle:
  api: paddle.where
  signature: (condition, x=None, y=None, name=None, *, out=None)
recipe: paddle.where(condition, self, other)
prose:
  zh: Paddle 的同名方法把调用者当作条件，需改用函数 `paddle.where`，参数顺序是条件、调用者、`other`。
  en: Paddle’s method of this name takes the receiver as the condition. Use the function `paddle.where`, with the arguments in the order condition, receiver, `other`.
params:
  - torch: condition
    paddle: condition
    note:
      zh: bool Tensor，为真处保留原值。
      en: A bool tensor, true where the value is kept.
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 条件为假时取的值，可以是 Tensor 或一个数。
      en: The value where the condition fails; a tensor or a number.
  - paddle: x
    note:
      zh: 条件为真时取的值，即调用方法的那个 Tensor。
      en: 'The value where the condition holds: the tensor that the method was called on.'
    set: self
  - paddle: out
examples:
  - setup: x, condition, other = torch.randn(2), torch.tensor([True, False]), torch.zeros(2)
    torch: result = x.where(condition, other)
    paddle: result = paddle.where(condition, x, other)
probe:
  calls:
    - sample(4).where(torch.tensor([True, False, False, True]), sample(4))
caveats:
  - note:
      zh: 照搬 `x.where(condition, other)` 时，`x` 不是 bool 类型会报错；是 bool 类型则不报错，结果却不同。
      en: Copied unchanged, `x.where(condition, other)` raises unless `x` is boolean, and then silently gives another result.
    namesake: paddle.Tensor.where
    example:
      setup: |-
        x = torch.tensor([True, False])
        condition, other = torch.tensor([False, True]), torch.tensor([True, True])
      torch: result = x.where(condition, other)
      paddle: result = x.where(condition, other)
    remedy: result = paddle.where(condition, x, other)
  - note:
      zh: 一个分支是 Python 整数、另一个是浮点数或 int64 以外的 Tensor 时，Paddle 会报错：它把整数当作 int64，又不做类型提升。把 `0` 写成 `0.0`，或改用 `paddle.full_like`。
      en: 'When one branch is a Python integer and the other a float, or a tensor that is not int64, Paddle raises: it takes the integer as int64 and does not promote. Write `0.0` for `0`, or use `paddle.full_like`.'
    if: isinstance(other, int)
    inputs: [mixed]
    example:
      setup: x = torch.tensor([-1.5, 0.5, 2.0])
      torch: result = x.where(x > 0, 0)
      paddle: result = (x > 0).where(x, 0)
    remedy: result = paddle.where(x > 0, x, paddle.full_like(x, 0))
