api: torch.Tensor.__pow__
description:
  zh: '`x ** y`：逐元素求幂。'
  en: '`x ** y`: raises to a power element-wise.'
signature: (exponent)
paddle:
  api: paddle.Tensor.__pow__
  signature: (exponent)
params:
  - torch: exponent
    paddle: exponent
    note:
      zh: 右操作数：Tensor 或 Python 数值。
      en: 'The right operand: a tensor or a Python number.'
examples:
  - setup: |-
      x = torch.tensor([1.5, 2.0, 3.0])
      y = torch.tensor([2.0, 0.5, -4.0])
    torch: result = x ** y, x ** 2
    paddle: result = x ** y, x ** 2
  - title:
      zh: 整数 Tensor 与 Python 数值
      en: An integer tensor with a Python number
    setup: x = torch.tensor([5, 12, 7])
    torch: result = x ** 2, x ** 0.5
    paddle: result = x ** 2, x ** 0.5
caveats:
  - shared: operator_with_mask
    if: torch.is_tensor(exponent) and input.dtype != exponent.dtype
    example:
      setup: |-
        x = torch.tensor([1.5, 2.0, 3.0])
        mask = torch.tensor([True, False, True])
      torch: result = x ** mask
      paddle: result = x ** mask
    fix:
      arguments:
        input: promoted(input, exponent)
        exponent: promoted(exponent, input)
  - shared: operator_mixed_dtypes
    if: torch.is_tensor(exponent) and not all(t.is_floating_point() or t.is_complex() for t in (input, exponent))
    example:
      setup: |-
        x = torch.tensor([1.5, 2.0, 3.0])
        n = torch.tensor([2, 1, 3])
      torch: result = x ** n
      paddle: result = x ** n
    fix:
      arguments:
        input: promoted(input, exponent)
        exponent: promoted(exponent, input)
  - shared: integer_power_overflow
    example:
      setup: x, y = torch.tensor([3]), torch.tensor([39])
      torch: result = x ** y
      paddle: result = x ** y
  - shared: numpy_float_truncated
    if: isinstance(exponent, np.floating) and not isinstance(exponent, float) and not input.is_floating_point()
    fix: {arguments: {input: 'promoted(input, 1.0)', exponent: float(exponent)}}
    example:
      setup: n = torch.tensor([2, 1, 3])
      torch: result = n ** np.float32(2.5)
      paddle: result = n ** np.float32(2.5)
