api: torch.pow
description:
  zh: 逐元素求幂，即 `input ** exponent`。
  en: Raises to a power element-wise, `input ** exponent`.
signature: (input, exponent, *, out=None)
paddle:
  api: paddle.pow
  signature: (x, y, name=None, *, out=None)
recipe: input ** exponent if out is None else paddle.assign(input ** exponent, out)
prose:
  zh: 请改用运算符，写成 `input ** exponent`；给出 `out` 时，再用 `paddle.assign` 把结果写入其中。
  en: Use the operator, `input ** exponent`; with `out`, write the result into it with `paddle.assign`.
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 底数。
      en: The base.
  - torch: exponent
    paddle: y
    keyword_alias: true
    note:
      zh: 指数。可以是 Tensor 或 Python 数值。
      en: The exponent. A tensor or a Python number.
  - torch: out
    paddle: out
examples:
  - title:
      zh: 整数 Tensor 的小数次幂
      en: A fractional power of an integer tensor
    setup: x = torch.tensor([4, 9, 16])
    torch: result = torch.pow(x, 0.5)
    paddle: result = x ** 0.5
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = torch.pow(x, y)
    paddle: result = paddle.pow(x, y.astype('float32'))
  - title:
      zh: 底数是 Python 数值
      en: A Python number as the base
    setup: y = torch.tensor([2.0, -3.0, 5.0])
    torch: result = torch.pow(2, y)
    paddle: result = 2 ** y
caveats:
  - note:
      zh: 整数 Tensor 的指数是 Python 浮点数时，`paddle.pow` 把指数截断成整数并返回整数，且不报错：开平方会得到全 1。
      en: With an integer tensor and a Python float, `paddle.pow` silently truncates the exponent and returns integers, so a square root gives all ones.
    if: isinstance(exponent, float)
    inputs: [integer]
    example:
      setup: x = torch.tensor([4, 9, 16])
      torch: torch.pow(x, 0.5)
      paddle: paddle.pow(x, 0.5)
    avoided: true
  - shared: operator_mixed_dtypes
    if: torch.is_tensor(input) and torch.is_tensor(exponent) and not all(t.is_floating_point() or t.is_complex() for t in (input, exponent))
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: torch.pow(x, y)
      paddle: paddle.pow(x, y)
    fix:
      arguments:
        input: promoted(input, exponent)
        exponent: promoted(exponent, input)
  - note:
      zh: 底数是 Python 数值时，`paddle.pow(2, y)` 会报错，要写成 `2 ** y`。
      en: With a Python number as the base, `paddle.pow(2, y)` raises; write `2 ** y`.
    if: not torch.is_tensor(input)
    example:
      setup: y = torch.tensor([2.0, -3.0, 5.0])
      torch: torch.pow(2, y)
      paddle: paddle.pow(2, y)
    avoided: true
  - shared: integer_power_overflow
    if: not any(isinstance(t, float) or (torch.is_tensor(t) and t.is_floating_point()) for t in (input, exponent)) and torch.is_tensor(exponent)
    example:
      setup: x, y = torch.tensor([3]), torch.tensor([39])
      torch: torch.pow(x, y)
      paddle: x ** y
