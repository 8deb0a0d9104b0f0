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
older:
  - recipe: where_promoted(condition, input, other)
    note:
      zh: 两边都是同一类型的 Tensor 时，直接用 `paddle.where`。传入 Python 浮点数时，它的结果会变成 float64。
      en: For two tensors of one dtype, `paddle.where` is enough. Given a Python float, it returns float64.
probe:
  calls:
    - torch.where(torch.tensor([True, False, False, True]), sample(4), sample(4))
    - torch.where(torch.tensor([True, False, False, True]), sample(4), 0.5)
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
    older:
      - recipe: tuple(paddle.nonzero(condition).unbind(1))
caveats:
  - note:
      zh: 一个分支是 Python 整数，另一个是浮点数或 int64 以外的 Tensor 时，Paddle 报错：它把整数当作 int64，且不提升类型。
      en: 'When one branch is a Python integer and the other a float, or a tensor that is not int64, Paddle raises: it takes the integer as int64 and does not promote.'
    if: isinstance(input, int) != isinstance(other, int) and not any(torch.is_tensor(t) and not t.is_floating_point() and t.dtype == torch.int64 for t in (input, other))
    example:
      setup: x = torch.tensor([-1.5, 0.5, 2.0])
      torch: torch.where(x > 0, x, 0)
      paddle: paddle.where(x > 0, x, 0)
    fix:
      call: where_promoted
    markdown: true
  - note:
      zh: 一个分支是 Python 浮点数、另一个是 float16 或 float64 时，Paddle 把这个数当作 float32：float16 的结果变成 float32，float64 的结果里这个数会损失精度。
      en: 'With a Python float beside a float16 or float64 branch, Paddle takes the number as float32: a float16 result becomes float32, and in a float64 one the number loses precision.'
    if: isinstance(input, float) != isinstance(other, float)
    inputs: [half, double]
    example:
      setup: |-
        x = torch.tensor([-1.5, 0.5, 2.0])
        h = x.half()
      torch: torch.where(x > 0, h, 0.0)
      paddle: paddle.where(x > 0, h, 0.0)
    fix:
      call: where_promoted
  - note:
      zh: 一个分支是整数或布尔 Tensor，另一个是 Python 浮点数或其他类型的 Tensor（包括 0 维的）时，PyTorch 自动提升类型，Paddle 则报错。
      en: When one branch is an integer or boolean tensor and the other a Python float or a tensor of another dtype, even a 0-d one, PyTorch promotes and Paddle raises.
    if: any(torch.is_tensor(t) and not t.is_floating_point() for t in (input, other))
    inputs: [mixed]
    example:
      setup: |-
        x = torch.tensor([-1.5, 0.5, 2.0])
        n = torch.tensor([2, 1, 3])
      torch: torch.where(x > 0, n, x)
      paddle: paddle.where(x > 0, n, x)
    fix:
      call: where_promoted
  - note:
      zh: 结果是 uint8、int8、int16 或半精度类型时，Paddle 在 CPU 上没有对应的 kernel，会报错。
      en: Where the result is uint8, int8, int16 or of half precision, Paddle raises on a CPU, where it has no kernel.
    if: torch.is_tensor(input) and torch.is_tensor(other) and input.dtype in (torch.uint8, torch.int8, torch.int16, torch.float16, torch.bfloat16)
    inputs: [integer, half]
    when:
      device: cpu
    example:
      setup: x = torch.tensor([3, 200], dtype=torch.uint8)
      torch: torch.where(x > 9, x, x // 2)
      paddle: paddle.where(x > 9, x, x // 2)
    fix:
      call: where_promoted
