api: torch.Tensor.bitwise_and
description:
  zh: 对整数或布尔值逐元素做按位与。
  en: Element-wise bitwise AND of integers or booleans.
signature: (other)
paddle:
  api: paddle.Tensor.bitwise_and
  signature: (y, out=None, name=None)
params:
  - torch: other
    paddle: y
    differs: type
    note:
      zh: 按位与的右操作数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The right operand of the AND. A tensor or a Python number in PyTorch; only a tensor in Paddle.
    convert: other if paddle.is_tensor(other) else paddle.to_tensor(other, dtype=input.dtype)
  - paddle: out
    note:
      zh: 本意是接收结果，但在动态图中不会被写入。
      en: Meant to receive the result, but not written to in dynamic mode.
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([12, 10, 7])
    torch: result = x.bitwise_and(6)
    paddle: result = x.bitwise_and(paddle.to_tensor(6, dtype=x.dtype))
caveats:
  - shared: number_in_bitwise
    example:
      setup: x = torch.tensor([12, 10, 7])
      torch: x.bitwise_and(6)
      paddle: x.bitwise_and(6)
  - shared: integer_widths
    if: torch.is_tensor(other)
    example:
      setup: |-
        x = torch.tensor([12, 10, 7])
        y = torch.tensor([2, 3, 1], dtype=torch.int32)
      torch: x.bitwise_and(y)
      paddle: x.bitwise_and(y)
  - shared: mask_with_integer
    example:
      setup: x = torch.tensor([True, False])
      torch: x.bitwise_and(2)
      paddle: x.bitwise_and(paddle.to_tensor(2, dtype=x.dtype))
    fix: {}
    remedy: result = x.astype('int64').bitwise_and(paddle.to_tensor(2))
