api: torch.Tensor.char
description:
  zh: 把元素转成 int8，小数部分被截去。
  en: Casts the elements to int8, cutting off fractions.
signature: (*, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.char
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([0.0, 1.75, -2.5])
    torch: result = x.char()
    paddle: result = x.char()
older:
  - recipe: self.astype('int8')
caveats:
  - shared: gradient_through_cast
    example:
      setup: x = torch.tensor([0.5, 1.75, 2.5], requires_grad=True)
      torch: |-
        (x.char().float() * x).sum().backward()
        result = x.grad
      paddle: |-
        (x.char().float() * x).sum().backward()
        result = x.grad
alternatives:
  - api: paddle.Tensor.astype
    note:
      zh: 写作 `x.astype('int8')`。
      en: Write `x.astype('int8')`.
