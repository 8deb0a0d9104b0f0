api: torch.Tensor.bool
description:
  zh: 把元素转成 bool，非零即为真。
  en: Casts the elements to bool; anything non-zero is true.
signature: (*, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.bool
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([0.0, 1.75, -2.5])
    torch: result = x.bool()
    paddle: result = x.bool()
older:
  - recipe: self.astype('bool')
caveats:
  - shared: gradient_through_cast
    example:
      setup: x = torch.tensor([0.5, 1.75, 2.5], requires_grad=True)
      torch: |-
        (x.bool().float() * x).sum().backward()
        result = x.grad
      paddle: |-
        (x.bool().float() * x).sum().backward()
        result = x.grad
alternatives:
  - api: paddle.Tensor.astype
    note:
      zh: 通用的类型转换方法，如 `x.astype('bool')`。
      en: The general cast, as in `x.astype('bool')`.
