api: torch.Tensor.bitwise_left_shift
description:
  zh: 把整数逐元素左移若干位，低位补零。
  en: Shifts integers left element-wise, filling with zeros.
signature: (other)
paddle:
  api: paddle.Tensor.bitwise_left_shift
  signature: (y, is_arithmetic=True, out=None, name=None)
recipe: input << other
params:
  - torch: other
    paddle: y
    differs: type
    note:
      zh: 左移的位数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: How many bits to shift left by. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - paddle: is_arithmetic
    note:
      zh: 为 `True` 时做算术移位，否则做逻辑移位。
      en: With `True` the shift is arithmetic; otherwise it is logical.
  - paddle: out
    note:
      zh: 本意是接收结果，但在动态图中不会被写入。
      en: Meant to receive the result, but not written to in dynamic mode.
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    note:
      zh: 改用运算符，它接受 Python 数值。
      en: Use the operator, which takes a Python number.
    setup: x = torch.tensor([-7, 2, 5])
    torch: result = x.bitwise_left_shift(2)
    paddle: result = x << 2
caveats:
  - shared: number_in_shift
    example:
      setup: x = torch.tensor([-7, 2, 5])
      torch: x.bitwise_left_shift(2)
      paddle: x.bitwise_left_shift(2)
  - shared: integer_widths
    if: torch.is_tensor(other)
    example:
      setup: |-
        x = torch.tensor([12, 10, 7])
        y = torch.tensor([2, 3, 1], dtype=torch.int32)
      torch: x.bitwise_left_shift(y)
      paddle: x.bitwise_left_shift(y)
    fix:
      arguments:
        input: promoted(input, other)
        other: promoted(other, input)
