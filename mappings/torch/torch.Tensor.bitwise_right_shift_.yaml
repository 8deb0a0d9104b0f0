api: torch.Tensor.bitwise_right_shift_
description:
  zh: 把整数逐元素算术右移若干位，负数保持符号；结果写回原 Tensor。
  en: Shifts integers right element-wise; negative numbers keep their sign; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.bitwise_right_shift_
  signature: (y, is_arithmetic=True, out=None, name=None)
params:
  - torch: other
    paddle: y
    differs: type
    note:
      zh: 右移的位数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: How many bits to shift right by. A tensor or a Python number in PyTorch; only a tensor in Paddle.
    convert: other if paddle.is_tensor(other) else paddle.to_tensor(other, dtype=input.dtype)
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
    setup: x = torch.tensor([-7, 2, 5])
    torch: result = x.bitwise_right_shift_(2)
    paddle: result = x.bitwise_right_shift_(paddle.to_tensor(2, dtype=x.dtype))
caveats:
  - shared: number_operand_in_place
    example:
      setup: x = torch.tensor([-7, 2, 5])
      torch: x.bitwise_right_shift_(2)
      paddle: x.bitwise_right_shift_(2)
  - shared: in_place_narrower_operand
    example:
      setup: |-
        x = torch.tensor([12, 10, 7])
        y = torch.tensor([2, 3, 1], dtype=torch.int32)
      torch: x.bitwise_right_shift_(y)
      paddle: x.bitwise_right_shift_(y)
  - shared: in_place_widens
    example:
      setup: |-
        x = torch.tensor([12, 10, 7], dtype=torch.int32)
        y = torch.tensor([2, 3, 1])
      torch: x.bitwise_right_shift_(y)
      paddle: x.bitwise_right_shift_(y)
