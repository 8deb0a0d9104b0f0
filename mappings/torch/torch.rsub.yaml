api: torch.rsub
description:
  zh: 反向的减法，逐元素计算 `other - alpha * input`。
  en: 'Reversed subtraction: computes `other - alpha * input` element-wise.'
signature: (input, other, alpha=1)
recipe: other - alpha * input
examples:
  - title:
      zh: 基本用法
      en: Basic use
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2.0, -3.0, 5.0])
    torch: result = torch.rsub(x, y, alpha=2)
    paddle: result = paddle.subtract(y, x, alpha=2)
  - title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = torch.rsub(x, 1)
    paddle: result = 1 - x
caveats:
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([4])
      torch: result = torch.rsub(n, np.float32(2.5))
      paddle: result = np.float32(2.5) - n
