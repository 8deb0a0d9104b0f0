api: torch.float_power
description:
  zh: 以双精度逐元素求幂。
  en: Raises to a power element-wise in double precision.
signature: (input, exponent, *, out=None)
recipe: input.astype('complex128' if input.is_complex() else 'float64') ** (exponent.astype('float64') if paddle.is_tensor(exponent) and not exponent.is_complex() else exponent)
examples:
  - title:
      zh: 指数是 Python 数值
      en: A Python number as the exponent
    setup: x = torch.tensor([4, 2, 9])
    torch: result = torch.float_power(x, -0.5)
    paddle: result = x.astype('float64') ** -0.5
  - title:
      zh: 指数是 Tensor
      en: A tensor as the exponent
    setup: |-
      x = torch.tensor([4, 2, 9])
      y = torch.tensor([2.0, -3.0, 5.0])
    torch: result = torch.float_power(x, y)
    paddle: result = x.astype('float64') ** y.astype('float64')
  - title:
      zh: 底数是复数
      en: A complex base
    setup: x = torch.tensor([1 + 2j, -3j])
    torch: result = torch.float_power(x, 2)
    paddle: result = x.astype('complex128') ** 2
  - title:
      zh: 写入 `out`
      en: Writing to `out`
    setup: |-
      x = torch.tensor([4, 2, 9])
      y = torch.tensor([2.0, -3.0, 5.0])
      out = torch.zeros(3, dtype=torch.float64)
    torch: result = torch.float_power(x, y, out=out)
    paddle: result = paddle.assign(x.astype('float64') ** y.astype('float64'), out)
