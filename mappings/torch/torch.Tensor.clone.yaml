api: torch.Tensor.clone
description:
  zh: 复制出一个拥有独立内存的 Tensor，梯度仍会传回原 Tensor。
  en: Makes a copy with memory of its own, through which gradients still reach the original.
signature: (*, memory_format=None)
paddle:
  api: paddle.Tensor.clone
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      (x.clone() * x).sum().backward()
      result = x.grad
    paddle: |-
      (x.clone() * x).sum().backward()
      result = x.grad
