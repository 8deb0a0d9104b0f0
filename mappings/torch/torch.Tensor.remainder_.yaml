api: torch.Tensor.remainder_
description:
  zh: 逐元素取余，余数与除数同号，同 Python 的 `%`；结果写回原 Tensor。
  en: Element-wise remainder with the sign of the divisor, like Python's `%`; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.remainder_
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    differs: type
    note:
      zh: 除数，决定余数的符号。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The divisor, whose sign the remainder takes. A tensor or a Python number in PyTorch; only a tensor in Paddle.
    convert: other if paddle.is_tensor(other) else paddle.to_tensor(other, dtype=self.dtype)
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.remainder_(2)
    paddle: result = x.remainder_(paddle.to_tensor(2, dtype=x.dtype))
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = x.remainder_(y)
    paddle: result = x.remainder_(y.astype(x.dtype))
caveats:
  - shared: in_place_narrower_operand
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.remainder_(y)
      paddle: x.remainder_(y)
  - shared: in_place_widens
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0], dtype=torch.float64)
      torch: x.remainder_(y)
      paddle: x.remainder_(y)
