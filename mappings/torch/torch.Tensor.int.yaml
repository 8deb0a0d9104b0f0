api: torch.Tensor.int
description:
  zh: 把元素转成 int32，小数部分被截去。
  en: Casts the elements to int32, cutting off fractions.
signature: (*, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.int
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([0.0, 1.75, -2.5])
    torch: result = x.int()
    paddle: result = x.int()
older:
  - recipe: self.astype('int32')
caveats:
  - shared: gradient_through_cast
    example:
      setup: x = torch.tensor([0.5, 1.75, 2.5], requires_grad=True)
      torch: |-
        (x.int().float() * x).sum().backward()
        result = x.grad
      paddle: |-
        (x.int().float() * x).sum().backward()
        result = x.grad
alternatives:
  - api: paddle.Tensor.astype
    note:
      zh: 通用的类型转换方法，如 `x.astype('int32')`。
      en: The general cast, as in `x.astype('int32')`.
