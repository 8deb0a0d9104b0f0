api: torch.Tensor.remainder
description:
  zh: 逐元素取余，余数与除数同号，同 Python 的 `%`。
  en: Element-wise remainder with the sign of the divisor, like Python's `%`.
signature: (other)
paddle:
  api: paddle.Tensor.remainder
  signature: (y, name=None, *, out=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 除数，决定余数的符号。可以是 Tensor 或 Python 数值。
      en: The divisor, whose sign the remainder takes. A tensor or a Python number.
  - paddle: out
examples:
  - title:
      zh: 整数 Tensor 对浮点数取余
      en: An integer tensor modulo a float
    setup: x = torch.tensor([-7, 2, 5])
    torch: result = x.remainder(2.5)
    paddle: result = x % 2.5
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = x.remainder(y)
    paddle: result = x.remainder(y.astype('float32'))
caveats:
  - note:
      zh: 整数 Tensor 除以 Python 浮点数时，Paddle 把除数截断为整数，得到不同的值且不报错。
      en: With an integer tensor and a Python float, Paddle truncates the divisor to an integer and silently gives other values.
    if: isinstance(other, float)
    inputs: [integer]
    example:
      setup: x = torch.tensor([-7, 2, 5])
      torch: x.remainder(2.5)
      paddle: x.remainder(2.5)
    fix:
      arguments:
        input: promoted(input, other)
  - shared: integer_meets_float
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.remainder(y)
      paddle: x.remainder(y)
