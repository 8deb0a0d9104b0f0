api: torch.clone
description:
  zh: 复制出一个拥有独立内存的 Tensor，梯度仍会传回原 Tensor。
  en: Makes a copy with memory of its own, through which gradients still reach the original.
signature: (input, *, memory_format=None)
paddle:
  api: paddle.clone
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要复制的 Tensor。
      en: The tensor to copy.
  - torch: memory_format
examples:
  - setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      (torch.clone(x) * x).sum().backward()
      result = x.grad
    paddle: |-
      (paddle.clone(x) * x).sum().backward()
      result = x.grad
