api: torch.zero_
description:
  zh: 就地把所有元素置为 0。
  en: Sets every element to zero in place.
signature: (input)
paddle:
  api: paddle.Tensor.zero_
  signature: (self)
recipe: input.zero_()
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `zero_`。
      en: The tensor to change in place; in Paddle, call the method `zero_` on it.
examples:
  - for: [input]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.zero_(x)
    paddle: result = x.zero_()
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.zero_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].zero_()
        x.sum().backward()
        result = w.grad
