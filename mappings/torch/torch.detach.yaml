api: torch.detach
description:
  zh: 返回脱离计算图的 Tensor，它与原 Tensor 共用内存。
  en: Returns a tensor cut off from the graph, sharing memory with the original.
signature: (input)
paddle:
  api: paddle.Tensor.detach
  signature: (self)
recipe: input.detach()
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要脱离计算图的 Tensor；Paddle 的写法是在它上面调用方法 `detach`。
      en: The tensor to take out of the graph; in Paddle, call the method `detach` on it.
examples:
  - for: [input]
    setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: result = torch.detach(x)
    paddle: result = x.detach()
  - setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      (torch.detach(x) * x).sum().backward()
      result = x.grad
    paddle: |-
      (x.detach() * x).sum().backward()
      result = x.grad
    title:
      zh: 梯度不再经过它
      en: No gradient passes through it
