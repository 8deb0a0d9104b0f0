api: torch.Tensor.float_power_
description:
  zh: 以双精度逐元素求幂；结果写回原 Tensor。
  en: Raises to a power element-wise in double precision; the result is written in place.
signature: (exponent)
recipe: paddle.assign(input.clone() ** (exponent.astype('float64') if paddle.is_tensor(exponent) and not exponent.is_complex() else exponent), input)
examples:
  - title:
      zh: 指数是 Python 数值
      en: A Python number as the exponent
    note:
      zh: PyTorch 要求原 Tensor 已经是双精度，所以不必转换它。
      en: PyTorch requires the tensor to be in double precision already, so it needs no cast.
    setup: x = torch.tensor([0.5, 2.0, 9.0], dtype=torch.float64)
    torch: result = x.float_power_(0.5)
    paddle: result = x.pow_(0.5)
  - title:
      zh: 指数是 Tensor
      en: A tensor as the exponent
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back spares the values that the backward pass needs.
    setup: |-
      x = torch.tensor([0.5, 2.0, 9.0], dtype=torch.float64)
      y = torch.tensor([2, -3, 5])
    torch: result = x.float_power_(y)
    paddle: |-
      old = x.clone()
      result = paddle.assign(old ** y.astype('float64'), x)
