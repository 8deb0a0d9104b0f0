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
  - title:
      zh: 一边是 Python 数
      en: With a Python number on one side
    setup: x = torch.tensor([-1.5, 0.5, 2.0])
    torch: result = torch.where(x > 0, x, 0)
    paddle: result = paddle.where(x > 0, x, paddle.full_like(x, 0))
probe:
  calls:
    - torch.where(torch.tensor([True, False, False, True]), sample(4), sample(4))
    - torch.where(torch.tensor([[True, False, True], [False, False, True]]))
overloads:
  - signature: (condition)
    paddle:
      api: paddle.where
      signature: (condition, x=None, y=None, name=None, *, out=None)
    params:
      - torch: condition
        paddle: condition
        note:
          zh: 只传入它时，返回其中为真的位置，每维一个下标 Tensor。
          en: Given alone, its true positions are returned, as one index tensor for each dimension.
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
      zh: Paddle 把 Python 整数当作 int64，且不在整数与浮点数、int32 与 int64 之间做类型提升，所以浮点 Tensor 配 `0` 会报错。要写成 `0.0`，或用 `paddle.full_like`。
      en: Paddle takes a Python integer as int64, and promotes neither integers with floats nor int32 with int64, so a float tensor with `0` raises. Write `0.0`, or use `paddle.full_like`.
    example:
      setup: x = torch.tensor([-1.5, 0.5, 2.0])
      torch: result = torch.where(x > 0, x, 0)
      paddle: result = paddle.where(x > 0, x, 0)
  - note:
      zh: Paddle 把 Python 浮点数当作 float32：另一边是 float16 时结果变成 float32，是 float64 时这个数只剩 float32 的精度。`paddle.full_like` 没有这个问题。
      en: 'Paddle takes a Python float as float32: beside float16 the result becomes float32, and beside float64 the number keeps only float32 precision. `paddle.full_like` avoids both.'
    example:
      setup: |-
        x = torch.tensor([-1.5, 0.5, 2.0])
        h = x.half()
      torch: result = torch.where(x > 0, h, 0.0)
      paddle: result = paddle.where(x > 0, h, 0.0)
