api: torch.Tensor.short
description:
  zh: 把元素转成 int16，小数部分被截去。
  en: Casts the elements to int16, cutting off fractions.
signature: (*, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.short
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([0.0, 1.75, -2.5])
    torch: result = x.short()
    paddle: result = x.short()
older:
  - recipe: self.astype('int16')
caveats:
  - shared: gradient_through_cast
    example:
      setup: x = torch.tensor([0.5, 1.75, 2.5], requires_grad=True)
      torch: |-
        (x.short().float() * x).sum().backward()
        result = x.grad
      paddle: |-
        (x.short().float() * x).sum().backward()
        result = x.grad
alternatives:
  - api: paddle.Tensor.astype
    note:
      zh: 通用的类型转换方法，写成 `x.astype('int16')`。
      en: The general cast, written `x.astype('int16')`.
