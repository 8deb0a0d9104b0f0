api: torch.bitwise_left_shift
description:
  zh: 把整数逐元素左移若干位，低位补零。
  en: Shifts integers left element-wise, filling with zeros.
signature: (input, other, *, out=None)
paddle:
  api: paddle.bitwise_left_shift
  signature: (x, y, is_arithmetic=True, out=None, name=None)
recipe: input << other if out is None else paddle.assign(input << other, out)
params:
  - torch: input
    paddle: x
    note:
      zh: 要移位的整数。
      en: The integers to shift.
  - torch: other
    paddle: y
    differs: type
    note:
      zh: 左移的位数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: How many bits to shift left by. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - torch: out
    paddle: out
    action: rewrite
    note:
      zh: PyTorch 把结果写入这个已有的 Tensor。
      en: PyTorch writes the result into this existing tensor.
  - paddle: is_arithmetic
    note:
      zh: 为 `True` 时做算术移位，否则做逻辑移位。
      en: With `True` the shift is arithmetic; otherwise it is logical.
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    note:
      zh: 改用运算符，它接受 Python 数值。
      en: Use the operator, which takes a Python number.
    setup: x = torch.tensor([-7, 2, 5])
    torch: result = torch.bitwise_left_shift(x, 2)
    paddle: result = x << 2
  - for: [out]
    title:
      zh: 用 `paddle.assign` 写入结果
      en: Writing the result with `paddle.assign`
    setup: |-
      x = torch.tensor([12, 10, 7])
      y = torch.tensor([2, 3, 1])
      out = torch.zeros_like(x)
    torch: result = torch.bitwise_left_shift(x, y, out=out)
    paddle: result = paddle.assign(paddle.bitwise_left_shift(x, y), out)
caveats:
  - shared: number_in_shift
    example:
      setup: x = torch.tensor([-7, 2, 5])
      torch: torch.bitwise_left_shift(x, 2)
      paddle: paddle.bitwise_left_shift(x, 2)
  - shared: integer_widths
    if: torch.is_tensor(other)
    example:
      setup: |-
        x = torch.tensor([12, 10, 7])
        y = torch.tensor([2, 3, 1], dtype=torch.int32)
      torch: torch.bitwise_left_shift(x, y)
      paddle: paddle.bitwise_left_shift(x, y)
    fix:
      arguments:
        input: promoted(input, other)
        other: promoted(other, input)
  - shared: out_left_unwritten
    example:
      setup: |-
        x = torch.tensor([12, 10, 7])
        y = torch.tensor([2, 3, 1])
        out = torch.zeros_like(x)
      torch: |-
        torch.bitwise_left_shift(x, y, out=out)
        result = out
      paddle: |-
        paddle.bitwise_left_shift(x, y, out=out)
        result = out
