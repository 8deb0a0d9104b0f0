api: torch.where
description:
  zh: 按条件逐元素地从两个值中选一个。
  en: Chooses between two values, element by element, by a condition.
signature: (condition, input, other, *, out=None)
paddle:
  api: paddle.where
  signature: (condition, x=None, y=None, name=None, *, out=None)
params:
  - torch: condition
    paddle: condition
    note:
      zh: bool Tensor，决定每个位置从哪一边取值。
      en: A bool tensor that chooses the side at each position.
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 条件为真时取的值，可以是 Tensor 或一个数。
      en: The value where the condition holds; a tensor or a number.
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 条件为假时取的值，可以是 Tensor 或一个数。
      en: The value where the condition fails; a tensor or a number.
  - torch: out
    paddle: out
examples:
  - note:
      zh: 与浮点 Tensor 并用的 `0` 要写成 `0.0`。
      en: Beside a floating-point tensor, write `0.0` for `0`.
    setup: x = torch.tensor([-1.5, 0.5, 2.0])
    torch: result = torch.where(x > 0, x, 0)
    paddle: result = paddle.where(x > 0, x, 0.0)
probe:
  calls:
    - torch.where(torch.tensor([True, False, False, True]), sample(4), sample(4))
    - torch.where(torch.tensor([[True, False, True], [False, False, True]]))
overloads:
  - signature: (condition)
    prose:
      zh: 只传入条件时，返回其中为真的位置，每维一个下标 Tensor；同样只需改前缀。
      en: Given the condition alone, it returns the true positions, as one index tensor for each dimension. Here too a new prefix is enough.
    paddle:
      api: paddle.where
      signature: (condition, x=None, y=None, name=None, *, out=None)
    params:
      - torch: condition
        paddle: condition
        note:
          zh: 要从中找出为真位置的 Tensor。
          en: The tensor whose true positions are found.
      - paddle: x
        note:
          zh: 条件为真时取的值；求下标时不传。
          en: The value where the condition holds; left out to get indices.
      - paddle: y
        note:
          zh: 条件为假时取的值；求下标时不传。
          en: The value where the condition fails; left out to get indices.
      - paddle: out
    examples:
      - setup: x = torch.arange(12.0).reshape(3, 4)
        torch: result = torch.where(x > 8)
        paddle: result = paddle.where(x > 8)
caveats:
  - note:
      zh: 一个分支是 Python 整数、另一个是浮点数或 int64 以外的 Tensor 时，Paddle 会报错：它把整数当作 int64，又不做类型提升。另一个分支是浮点类型时，把 `0` 写成 `0.0`；是整数 Tensor `x` 时，写成 `paddle.full_like(x, 0)`。
      en: 'When one branch is a Python integer and the other a float, or a tensor that is not int64, Paddle raises: it takes the integer as int64 and does not promote. Beside a floating-point branch write `0.0` for `0`, and beside an integer tensor `x` write `paddle.full_like(x, 0)`.'
    if: isinstance(input, int) != isinstance(other, int)
    inputs: [mixed]
    example:
      setup: x = torch.tensor([-1.5, 0.5, 2.0])
      torch: result = torch.where(x > 0, x, 0)
      paddle: result = paddle.where(x > 0, x, 0)
    remedy: result = paddle.where(x > 0, x, paddle.full_like(x, 0))
  - note:
      zh: 一个分支是 Python 浮点数时，Paddle 把它当作 float32。另一个分支 `x` 是 float16 时，结果变成 float32，要用 `astype(x.dtype)` 转回；是 float64 时，这个数会损失精度，要写成 `paddle.full_like(x, 0.1)` 的形式。
      en: Paddle takes a Python float as float32. If the other branch `x` is float16 the result becomes float32, so cast it back with `astype(x.dtype)`. If it is float64 the number loses precision, so write it in the form `paddle.full_like(x, 0.1)`.
    if: isinstance(input, float) != isinstance(other, float)
    inputs: [half, double]
    example:
      setup: |-
        x = torch.tensor([-1.5, 0.5, 2.0])
        h = x.half()
      torch: result = torch.where(x > 0, h, 0.0)
      paddle: result = paddle.where(x > 0, h, 0.0)
    remedy: result = paddle.where(x > 0, h, 0.0).astype(h.dtype)
