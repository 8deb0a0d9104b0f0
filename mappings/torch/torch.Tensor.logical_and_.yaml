api: torch.Tensor.logical_and_
description:
  zh: 逐元素做逻辑与，非零值视为真；结果写回原 Tensor。
  en: Element-wise logical AND; any non-zero value counts as true; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.logical_and_
  signature: (y, name=None)
recipe: paddle.assign(self.logical_and(other).astype(self.dtype), self)
params:
  - torch: other
    paddle: y
    note:
      zh: 逻辑与的右操作数。
      en: The right operand of the AND.
returns:
  action: rewrite
  note:
    zh: PyTorch 保持原来的数据类型，写入 0 和 1；Paddle 把原 Tensor 变成 bool 类型。
    en: PyTorch keeps the dtype and writes zeros and ones; Paddle turns the tensor into a bool one.
examples:
  - for: [returns]
    title:
      zh: 保持原来的数据类型
      en: Keeping the dtype
    setup: |-
      x = torch.tensor([0.0, 2.0, 5.0])
      y = torch.tensor([1.0, 0.0, 3.0])
    torch: result = x.logical_and_(y)
    paddle: |-
      dtype = x.dtype
      result = x.logical_and_(y).cast_(dtype)
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([True, False, True])
      y = torch.tensor([0, 0, 3])
    torch: result = x.logical_and_(y)
    paddle: result = x.logical_and_(y.astype('bool'))
caveats:
  - shared: comparison_in_place_dtype
    if: input.dtype != torch.bool
    example:
      setup: |-
        x = torch.tensor([0.0, 2.0, 5.0])
        y = torch.tensor([1.0, 0.0, 3.0])
      torch: x.logical_and_(y)
      paddle: x.logical_and_(y)
  - shared: logical_dtypes
    example:
      setup: |-
        x = torch.tensor([True, False, True])
        y = torch.tensor([0, 0, 3])
      torch: x.logical_and_(y)
      paddle: x.logical_and_(y)
    fix:
      arguments:
        other: other.astype('bool').astype(input.dtype)
