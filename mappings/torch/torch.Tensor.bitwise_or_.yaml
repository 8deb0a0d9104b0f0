api: torch.Tensor.bitwise_or_
description:
  zh: 对整数或布尔值逐元素做按位或；结果写回原 Tensor。
  en: Element-wise bitwise OR of integers or booleans; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.bitwise_or_
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    differs: type
    note:
      zh: 按位或的右操作数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The right operand of the OR. A tensor or a Python number in PyTorch; only a tensor in Paddle.
    convert: other if paddle.is_tensor(other) else paddle.to_tensor(other, dtype=input.dtype)
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([12, 10, 7])
    torch: result = x.bitwise_or_(6)
    paddle: result = x.bitwise_or_(paddle.to_tensor(6, dtype=x.dtype))
caveats:
  - shared: number_operand_in_place
    example:
      setup: x = torch.tensor([12, 10, 7])
      torch: x.bitwise_or_(6)
      paddle: x.bitwise_or_(6)
  - shared: in_place_narrower_operand
    example:
      setup: |-
        x = torch.tensor([12, 10, 7])
        y = torch.tensor([2, 3, 1], dtype=torch.int32)
      torch: x.bitwise_or_(y)
      paddle: x.bitwise_or_(y)
  - shared: in_place_widens
    example:
      setup: |-
        x = torch.tensor([12, 10, 7], dtype=torch.int32)
        y = torch.tensor([2, 3, 1])
      torch: x.bitwise_or_(y)
      paddle: x.bitwise_or_(y)
