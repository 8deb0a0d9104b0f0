api: torch.Tensor.retain_grad
description:
  zh: 让中间结果在反向传播后也保留 `grad`。
  en: Makes an intermediate result keep its `grad` after backpropagation.
signature: ()
paddle:
  api: paddle.Tensor.retain_grads
  signature: ()
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      y = x * 2
      y.retain_grad()
      (y * y).sum().backward()
      result = y.grad
    paddle: |-
      y = x * 2
      y.retain_grads()
      (y * y).sum().backward()
      result = y.grad
