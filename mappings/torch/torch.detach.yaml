api: torch.detach
description:
  zh: 返回脱离计算图的 Tensor，它与原 Tensor 共用内存。
  en: Returns a tensor cut off from the graph, sharing memory with the original.
signature: (input)
recipe: input.detach()
examples:
  - setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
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
