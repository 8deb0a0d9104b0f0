api: torch.remainder
description:
  zh: 逐元素取余，余数与除数同号，同 Python 的 `%`。
  en: Element-wise remainder with the sign of the divisor, like Python's `%`.
signature: (input, other, *, out=None)
paddle:
  api: paddle.remainder
  signature: (x, y, name=None, *, out=None)
recipe: input % other if out is None else paddle.assign(input % other, out)
prose:
  zh: 请改用运算符 `%`，因为 `paddle.remainder` 对 Python 数值有下面的限制。
  en: Use the operator `%`, since `paddle.remainder` has the limits below with Python numbers.
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 被除数。
      en: The dividend.
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 除数，决定余数的符号。可以是 Tensor 或 Python 数值。
      en: The divisor, whose sign the remainder takes. A tensor or a Python number.
  - torch: out
    paddle: out
examples:
  - title:
      zh: 整数 Tensor 对浮点数取余
      en: An integer tensor modulo a float
    setup: x = torch.tensor([-7, 2, 5])
    torch: result = torch.remainder(x, 2.5)
    paddle: result = x % 2.5
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = torch.remainder(x, y)
    paddle: result = paddle.remainder(x, y.astype('float32'))
  - title:
      zh: 被除数是 Python 数值
      en: A Python number as the dividend
    setup: y = torch.tensor([2.0, -3.0, 5.0])
    torch: result = torch.remainder(7, y)
    paddle: result = 7 % y
caveats:
  - note:
      zh: 整数 Tensor 对 Python 浮点数取余时，`paddle.remainder` 先把除数截断成整数，结果不同且不报错。
      en: With an integer tensor and a Python float, `paddle.remainder` truncates the divisor to an integer and silently gives other values.
    if: isinstance(other, float)
    inputs: [integer]
    example:
      setup: x = torch.tensor([-7, 2, 5])
      torch: torch.remainder(x, 2.5)
      paddle: paddle.remainder(x, 2.5)
    avoided: true
  - shared: operator_mixed_dtypes
    if: torch.is_tensor(input) and torch.is_tensor(other) and not all(t.is_floating_point() or t.is_complex() for t in (input, other))
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: torch.remainder(x, y)
      paddle: paddle.remainder(x, y)
  - note:
      zh: 被除数是 Python 数值时，`paddle.remainder` 会报错，写成 `7 % y` 则没有问题。
      en: When the dividend is a Python number, `paddle.remainder` raises, while `7 % y` works.
    if: not torch.is_tensor(input)
    example:
      setup: y = torch.tensor([2.0, -3.0, 5.0])
      torch: torch.remainder(7, y)
      paddle: paddle.remainder(7, y)
    avoided: true
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([4])
      torch: result = torch.remainder(n, np.float32(2.5))
      paddle: result = n % np.float32(2.5)
