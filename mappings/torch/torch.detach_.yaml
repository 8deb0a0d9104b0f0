api: torch.detach_
description:
  zh: 就地把 Tensor 从计算图中分离，是 `Tensor.detach_` 的函数形式。
  en: 'Cuts a tensor off from the graph in place: `Tensor.detach_` as a function.'
signature: (input)
paddle:
  api: paddle.Tensor.detach_
  signature: (self)
recipe: input.detach_()
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `detach_`。
      en: The tensor to change in place; in Paddle, call the method `detach_` on it.
examples:
  - for: [input]
    setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      y = x * 2
      result = torch.detach_(y)
    paddle: |-
      y = x * 2
      result = y.detach_()
  - setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      y = x * 2
      torch.detach_(y)
      (y * x).sum().backward()
      result = x.grad
    paddle: |-
      y = x * 2
      y.detach_()
      (y * x).sum().backward()
      result = x.grad
    title:
      zh: 梯度不再经过它
      en: No gradient passes through it
