api: torch.Tensor.pow
description:
  zh: 逐元素求幂，即 `self ** exponent`。
  en: Raises to a power element-wise, `self ** exponent`.
signature: (exponent)
paddle:
  api: paddle.Tensor.pow
  signature: (y, name=None, *, out=None)
params:
  - torch: exponent
    paddle: y
    keyword_alias: true
    note:
      zh: 指数。可以是 Tensor 或 Python 数值。
      en: The exponent. A tensor or a Python number.
  - paddle: out
examples:
  - title:
      zh: 整数 Tensor 的小数次幂
      en: A fractional power of an integer tensor
    setup: x = torch.tensor([4, 9, 16])
    torch: result = x.pow(0.5)
    paddle: result = x ** 0.5
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = x.pow(y)
    paddle: result = x.pow(y.astype('float32'))
caveats:
  - note:
      zh: 整数 Tensor 的指数是 Python 浮点数时，Paddle 把指数截断并返回整数，且不报错，开平方因此全得 1。
      en: With an integer tensor and a Python float, Paddle silently truncates the exponent and returns integers, so a square root gives all ones.
    if: isinstance(exponent, float)
    inputs: [integer]
    example:
      setup: x = torch.tensor([4, 9, 16])
      torch: x.pow(0.5)
      paddle: x.pow(0.5)
    fix:
      arguments:
        input: promoted(input, exponent)
  - shared: integer_meets_float
    if: torch.is_tensor(exponent) and not all(t.is_floating_point() or t.is_complex() for t in (input, exponent))
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.pow(y)
      paddle: x.pow(y)
  - shared: integer_power_overflow
    example:
      setup: x, y = torch.tensor([3]), torch.tensor([39])
      torch: x.pow(y)
      paddle: x.pow(y)
