api: torch.Tensor.__le__
description:
  zh: '`x <= y`：逐元素判断 `x` 是否小于等于 `y`。'
  en: '`x <= y`: whether each element of `x` is at most that of `y`.'
signature: (other)
paddle:
  api: paddle.Tensor.__le__
  signature: (other)
params:
  - torch: other
    paddle: other
    note:
      zh: 右操作数：Tensor 或 Python 数值。
      en: 'The right operand: a tensor or a Python number.'
examples:
  - setup: |-
      x = torch.tensor([1.5, -2.0, 3.0])
      y = torch.tensor([1.5, 0.5, -4.0])
    torch: result = x <= y, x <= 3
    paddle: result = x <= y, x <= 3
  - title:
      zh: 整数 Tensor 与 Python 数值
      en: An integer tensor with a Python number
    setup: x = torch.tensor([5, 12, 7])
    torch: result = x <= 7, x <= 6.5
    paddle: result = x <= 7, x <= 6.5
caveats:
  - shared: operator_with_mask
    example:
      setup: |-
        x = torch.tensor([1.5, -2.0, 3.0])
        mask = torch.tensor([True, False, True])
      torch: result = x <= mask
      paddle: result = x <= mask
  - shared: operator_mixed_dtypes
    example:
      setup: |-
        x = torch.tensor([1.5, -2.0, 3.0])
        n = torch.tensor([2, 1, 3])
      torch: result = x <= n
      paddle: result = x <= n
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([-2, 1, -3])
      torch: result = n <= np.float32(-2.5)
      paddle: result = n <= np.float32(-2.5)
