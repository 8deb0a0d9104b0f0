api: torch.bitwise_xor
description:
  zh: 对整数或布尔值逐元素做按位异或。
  en: Element-wise bitwise XOR of integers or booleans.
signature: (input, other, *, out=None)
paddle:
  api: paddle.bitwise_xor
  signature: (x, y, out=None, name=None)
recipe: paddle.bitwise_xor(input, other if paddle.is_tensor(other) else paddle.to_tensor(other, dtype=input.dtype)) if out is None else paddle.assign(paddle.bitwise_xor(input, other if paddle.is_tensor(other) else paddle.to_tensor(other, dtype=input.dtype)), out)
params:
  - torch: input
    paddle: x
    note:
      zh: 按位异或的左操作数。
      en: The left operand of the XOR.
  - torch: other
    paddle: y
    differs: type
    note:
      zh: 按位异或的右操作数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The right operand of the XOR. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - torch: out
    paddle: out
    action: rewrite
    note:
      zh: PyTorch 把结果写入这个已有的 Tensor。
      en: PyTorch writes the result into this existing tensor.
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([12, 10, 7])
    torch: result = torch.bitwise_xor(x, 6)
    paddle: result = paddle.bitwise_xor(x, paddle.to_tensor(6, dtype=x.dtype))
  - for: [out]
    title:
      zh: 用 `paddle.assign` 写入结果
      en: Writing the result with `paddle.assign`
    setup: |-
      x = torch.tensor([12, 10, 7])
      y = torch.tensor([2, 3, 1])
      out = torch.zeros_like(x)
    torch: result = torch.bitwise_xor(x, y, out=out)
    paddle: result = paddle.assign(paddle.bitwise_xor(x, y), out)
caveats:
  - shared: number_in_bitwise
    example:
      setup: x = torch.tensor([12, 10, 7])
      torch: torch.bitwise_xor(x, 6)
      paddle: paddle.bitwise_xor(x, 6)
  - shared: integer_widths
    if: torch.is_tensor(other)
    example:
      setup: |-
        x = torch.tensor([12, 10, 7])
        y = torch.tensor([2, 3, 1], dtype=torch.int32)
      torch: torch.bitwise_xor(x, y)
      paddle: paddle.bitwise_xor(x, y)
  - shared: out_left_unwritten
    example:
      setup: |-
        x = torch.tensor([12, 10, 7])
        y = torch.tensor([2, 3, 1])
        out = torch.zeros_like(x)
      torch: |-
        torch.bitwise_xor(x, y, out=out)
        result = out
      paddle: |-
        paddle.bitwise_xor(x, y, out=out)
        result = out
  - shared: mask_with_integer
    example:
      setup: x = torch.tensor([True, False])
      torch: torch.bitwise_xor(x, 2)
      paddle: paddle.bitwise_xor(x, paddle.to_tensor(2, dtype=x.dtype))
