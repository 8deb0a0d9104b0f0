api: torch.Tensor.type_as
description:
  zh: 把 Tensor 转成与另一个 Tensor 相同的类型。
  en: Casts the tensor to the type of another.
signature: (other)
paddle:
  api: paddle.Tensor.type_as
  signature: (other)
params:
  - torch: other
    paddle: other
    note:
      zh: 提供目标类型的 Tensor。
      en: The tensor whose type to take.
examples:
  - setup: |-
      x = torch.tensor([1, 2, 3])
      y = torch.zeros(1, dtype=torch.float64)
    torch: result = x.type_as(y)
    paddle: result = x.type_as(y)
older:
  - recipe: self.astype(other.dtype)
caveats:
  - shared: integer_cast_gradient
    if: other.dtype in (torch.int64, torch.int32, torch.int16, torch.int8, torch.uint8, torch.bool)
    example:
      setup: |-
        x = torch.tensor([0.5, 1.75, 2.5], requires_grad=True)
        labels = torch.tensor([0, 1, 2])
      torch: |-
        (x.type_as(labels).float() * x).sum().backward()
        result = x.grad
      paddle: |-
        (x.type_as(labels).float() * x).sum().backward()
        result = x.grad
alternatives:
  - api: paddle.Tensor.to
    note:
      zh: '`x.to(other)` 同时对齐数据类型和设备。'
      en: '`x.to(other)` matches both the dtype and the device.'
