api: torch.Tensor.byte
description:
  zh: 把元素转成 uint8，小数部分被截去。
  en: Casts the elements to uint8, cutting off fractions.
signature: (*, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.byte
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([0.0, 1.75, 200.5])
    torch: result = x.byte()
    paddle: result = x.byte()
older:
  - recipe: self.astype('uint8')
caveats:
  - shared: gradient_through_cast
    example:
      setup: x = torch.tensor([0.5, 1.75, 2.5], requires_grad=True)
      torch: |-
        (x.byte().float() * x).sum().backward()
        result = x.grad
      paddle: |-
        (x.byte().float() * x).sum().backward()
        result = x.grad
alternatives:
  - api: paddle.Tensor.astype
    note:
      zh: 写作 `x.astype('uint8')`。
      en: Write `x.astype('uint8')`.
