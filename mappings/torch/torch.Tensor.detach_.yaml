api: torch.Tensor.detach_
description:
  zh: 就地让 Tensor 脱离计算图。
  en: Cuts the tensor off from the graph in place.
signature: ()
paddle:
  api: paddle.Tensor.detach_
  signature: ()
examples:
  - setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      y = x * 2
      y.detach_()
      (y * x).sum().backward()
      result = x.grad
    paddle: |-
      y = x * 2
      y.detach_()
      (y * x).sum().backward()
      result = x.grad
