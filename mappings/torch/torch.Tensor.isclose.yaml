api: torch.Tensor.isclose
description:
  zh: 逐元素判断是否满足 `abs(self - other) <= atol + rtol * abs(other)`。
  en: Tests `abs(self - other) <= atol + rtol * abs(other)` element-wise.
signature: (other, rtol=1e-05, atol=1e-08, equal_nan=False)
paddle:
  api: paddle.Tensor.isclose
  signature: (y, rtol=1e-05, atol=1e-08, equal_nan=False, name=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 参照值，相对容差以它的绝对值为基准。
      en: The reference values, whose magnitude scales the relative tolerance.
  - torch: rtol
    paddle: rtol
    note:
      zh: 允许的相对误差。
      en: The relative error allowed.
  - torch: atol
    paddle: atol
    note:
      zh: 允许的绝对误差。
      en: The absolute error allowed.
  - torch: equal_nan
    paddle: equal_nan
    note:
      zh: 同一位置上的两个 NaN 是否算作接近。
      en: Whether two NaNs in the same place count as close.
caveats:
  - shared: close_to_infinity
    example:
      setup: |-
        x = torch.tensor([1.0, -math.inf, math.inf])
        y = torch.tensor([math.inf, math.inf, math.inf])
      torch: x.isclose(y)
      paddle: x.isclose(y)
  - shared: closeness_no_broadcast
    example:
      setup: |-
        x = torch.tensor([[1.0, 2.0], [1.0, 3.0]])
        y = torch.tensor([1.0, 2.0])
      torch: x.isclose(y)
      paddle: x.isclose(y)
  - shared: integer_tolerance
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0])
      torch: x.isclose(y, rtol=0)
      paddle: x.isclose(y, rtol=0)
  - note:
      zh: 在 CPU 上，Paddle 不接受整数和布尔 Tensor。
      en: On a CPU, Paddle rejects integer and boolean tensors.
    inputs: [integer, boolean]
    example:
      setup: |-
        x = torch.tensor([-7, 2, 5])
        y = torch.tensor([2, -3, 5])
      torch: x.isclose(y)
      paddle: x.isclose(y)
    fix:
      arguments:
        input: input.astype('float64')
        other: other.astype('float64')
