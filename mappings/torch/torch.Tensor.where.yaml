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
      zh: 一个分支是 Python 整数，另一个是浮点数或 int64 以外的 Tensor 时，Paddle 报错：它把整数当作 int64，且不提升类型。
      en: 'When one branch is a Python integer and the other a float, or a tensor that is not int64, Paddle raises: it takes the integer as int64 and does not promote.'
    if: isinstance(other, int) and (input.is_floating_point() or input.dtype != torch.int64)
    example:
      setup: x = torch.tensor([-1.5, 0.5, 2.0])
      torch: x.where(x > 0, 0)
      paddle: paddle.where(x > 0, x, 0)
    fix:
      call: where_promoted
    markdown: true
  - note:
      zh: Paddle 把 Python 浮点数当作 float32：另一个分支是 float16 时，结果变成 float32；是 float64 时，这个数会损失精度。
      en: Paddle takes a Python float as float32. Beside a float16 branch the result becomes float32, and beside a float64 one the number loses precision.
    if: isinstance(other, float)
    inputs: [half, double]
    example:
      setup: |-
        x = torch.tensor([-1.5, 0.5, 2.0])
        h = x.half()
      torch: h.where(x > 0, 0.0)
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
      torch: n.where(x > 0, x)
      paddle: paddle.where(x > 0, n, x)
    fix:
      call: where_promoted
  - note:
      zh: 结果是 uint8、int8、int16 或半精度类型时，Paddle 在 CPU 上没有对应的 kernel，会报错。
      en: Where the result is uint8, int8, int16 or of half precision, Paddle raises on a CPU, where it has no kernel.
    if: torch.is_tensor(other) and input.dtype in (torch.uint8, torch.int8, torch.int16, torch.float16, torch.bfloat16)
    inputs: [integer, half]
    when:
      device: cpu
    example:
      setup: x = torch.tensor([3, 200], dtype=torch.uint8)
      torch: x.where(x > 9, x // 2)
      paddle: paddle.where(x > 9, x, x // 2)
    fix:
      call: where_promoted
