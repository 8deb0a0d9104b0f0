api: torch.Tensor.requires_grad_
description:
  zh: 就地设置是否为该 Tensor 记录梯度，并返回它自身。
  en: Sets whether gradients are recorded for this tensor, and returns it.
signature: (requires_grad=True)
paddle:
  api: paddle.Tensor.requires_grad_
  signature: (requires_grad=True)
params:
  - torch: requires_grad
    paddle: requires_grad
    note:
      zh: 此后是否为它记录梯度。
      en: Whether to record its gradient from now on.
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: |-
      (x.requires_grad_() ** 2).sum().backward()
      result = x.grad
    paddle: |-
      (x.requires_grad_() ** 2).sum().backward()
      result = x.grad
older:
  - recipe: with_requires_grad(self, requires_grad)
