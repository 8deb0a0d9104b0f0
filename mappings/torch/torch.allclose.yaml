api: torch.allclose
description:
  zh: 判断是否所有元素都满足 `abs(input - other) <= atol + rtol * abs(other)`。
  en: Tells whether every element satisfies `abs(input - other) <= atol + rtol * abs(other)`.
signature: (input, other, rtol=1e-05, atol=1e-08, equal_nan=False)
paddle:
  api: paddle.allclose
  signature: (x, y, rtol=1e-05, atol=1e-08, equal_nan=False, name=None)
recipe: paddle.allclose(input, other, rtol=float(rtol), atol=float(atol), equal_nan=equal_nan).item()
params:
  - torch: input
    paddle: x
    note:
      zh: 待检验的值。
      en: The values under test.
  - torch: other
    paddle: y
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
returns:
  action: rewrite
  note:
    zh: PyTorch 返回 Python 布尔值，Paddle 返回 0 维 bool Tensor；用在 `if` 和 `assert` 之外时要调用 `item()`。
    en: PyTorch returns a Python bool and Paddle a 0-d bool tensor; outside `if` and `assert`, call `item()`.
examples:
  - for: [returns]
    title:
      zh: 得到 Python 布尔值
      en: Getting a Python bool
    setup: |-
      x = torch.tensor([1.0, 2.0])
      y = torch.tensor([1.0, 2.0001])
    torch: result = torch.allclose(x, y)
    paddle: result = paddle.allclose(x, y).item()
  - for: [returns]
    title:
      zh: 改变容差
      en: With another tolerance
    setup: |-
      x = torch.tensor([1.0, 2.0])
      y = torch.tensor([1.0, 2.0001])
    torch: result = torch.allclose(x, y), torch.allclose(x, y, atol=1e-3)
    paddle: result = paddle.allclose(x, y).item(), paddle.allclose(x, y, atol=1e-3).item()
caveats:
  - shared: close_to_infinity
    example:
      setup: |-
        x = torch.tensor([1.0, -math.inf, math.inf])
        y = torch.tensor([math.inf, math.inf, math.inf])
      torch: torch.allclose(x, y)
      paddle: paddle.allclose(x, y).item()
    fix:
      result: result and (~other.isinf() | (input == other)).all().item()
  - shared: closeness_no_broadcast
    example:
      setup: |-
        x = torch.tensor([[1.0, 2.0], [1.0, 3.0]])
        y = torch.tensor([1.0, 2.0])
      torch: torch.allclose(x, y)
      paddle: paddle.allclose(x, y).item()
  - shared: integer_tolerance
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0])
      torch: torch.allclose(x, y, rtol=0)
      paddle: paddle.allclose(x, y, rtol=0).item()
    avoided: true
