api: torch.Tensor.long
description:
  zh: 把元素转成 int64，小数部分被截去。
  en: Casts the elements to int64, cutting off fractions.
signature: (*, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.long
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([0.0, 1.75, -2.5])
    torch: result = x.long()
    paddle: result = x.long()
older:
  - recipe: self.astype('int64')
caveats:
  - shared: gradient_through_cast
    example:
      setup: x = torch.tensor([0.5, 1.75, 2.5], requires_grad=True)
      torch: |-
        (x.long().float() * x).sum().backward()
        result = x.grad
      paddle: |-
        (x.long().float() * x).sum().backward()
        result = x.grad
alternatives:
  - api: paddle.Tensor.astype
    note:
      zh: 通用的类型转换方法，如 `x.astype('int64')`。
      en: The general cast, as in `x.astype('int64')`.
